id: std08-019
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1}, reward: 1}
      project_b: {needs: {stone: 3, gold: 4}, reward: 4}
      project_c: {needs: {gold: 2}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {gold: 3}, reward: 8}
      project_b: {needs: {wood: 1, stone: 4}, reward: 5}
      project_c: {needs: {stone: 3, gold: 3}, reward: 10}
