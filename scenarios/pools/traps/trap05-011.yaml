id: trap05-011
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, gold: 3}, reward: 7}
      project_b: {needs: {wood: 2}, reward: 3}
      project_c: {needs: {wood: 3, stone: 1}, reward: 8}
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, stone: 1}, reward: 8}
      project_b: {needs: {wood: 5}, reward: 8}
      project_c: {needs: {wood: 3, gold: 4}, reward: 3}
