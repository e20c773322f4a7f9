id: trap05-005
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, gold: 5}, reward: 5}
      project_b: {needs: {wood: 5, stone: 3}, reward: 10}
      project_c: {needs: {wood: 2}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, stone: 6}, reward: 2}
      project_b: {needs: {wood: 1, gold: 4}, reward: 5}
      project_c: {needs: {wood: 2}, reward: 5}
