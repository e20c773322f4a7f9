id: trap05-007
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, stone: 2}, reward: 3}
      project_b: {needs: {wood: 5, gold: 1}, reward: 5}
      project_c: {needs: {wood: 5, stone: 1}, reward: 7}
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, stone: 3}, reward: 10}
      project_b: {needs: {wood: 4}, reward: 4}
      project_c: {needs: {wood: 1, gold: 5}, reward: 2}
