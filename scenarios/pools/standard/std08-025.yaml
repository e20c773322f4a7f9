id: std08-025
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, gold: 1}, reward: 2}
      project_b: {needs: {gold: 3}, reward: 8}
      project_c: {needs: {stone: 6}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, gold: 1}, reward: 8}
      project_b: {needs: {wood: 6}, reward: 6}
      project_c: {needs: {wood: 5, stone: 6}, reward: 10}
