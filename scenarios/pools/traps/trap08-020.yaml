id: trap08-020
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 2, gold: 5}, reward: 10}
      project_b: {needs: {stone: 3}, reward: 8}
      project_c: {needs: {wood: 2, gold: 3}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {stone: 1, gold: 1}, reward: 6}
      project_b: {needs: {wood: 5, stone: 5}, reward: 1}
      project_c: {needs: {wood: 5}, reward: 8}
