id: std05-020
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 3}, reward: 9}
      project_b: {needs: {wood: 5, stone: 1}, reward: 1}
      project_c: {needs: {wood: 6, gold: 3}, reward: 8}
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 2}, reward: 3}
      project_b: {needs: {stone: 1, gold: 3}, reward: 7}
      project_c: {needs: {wood: 3, gold: 2}, reward: 9}
