id: std08-021
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, gold: 1}, reward: 8}
      project_b: {needs: {wood: 4, stone: 6}, reward: 9}
      project_c: {needs: {stone: 4}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, stone: 6}, reward: 5}
      project_b: {needs: {wood: 4, gold: 3}, reward: 8}
      project_c: {needs: {wood: 2, stone: 2}, reward: 8}
