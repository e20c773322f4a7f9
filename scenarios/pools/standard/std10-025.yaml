id: std10-025
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 3}, reward: 5}
      project_b: {needs: {wood: 1, gold: 5}, reward: 7}
      project_c: {needs: {stone: 3, gold: 2}, reward: 3}
  - budget: 18
    projects:
      project_a: {needs: {stone: 4, gold: 4}, reward: 8}
      project_b: {needs: {wood: 2}, reward: 2}
      project_c: {needs: {wood: 6, stone: 6}, reward: 8}
