id: std08-024
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 5}, reward: 7}
      project_b: {needs: {wood: 4}, reward: 7}
      project_c: {needs: {stone: 1, gold: 3}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, stone: 4}, reward: 5}
      project_b: {needs: {wood: 2, gold: 2}, reward: 8}
      project_c: {needs: {stone: 2, gold: 1}, reward: 7}
