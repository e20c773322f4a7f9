id: std08-013
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, stone: 6}, reward: 2}
      project_b: {needs: {stone: 2, gold: 4}, reward: 10}
      project_c: {needs: {wood: 2, stone: 2}, reward: 10}
  - budget: 18
    projects:
      project_a: {needs: {stone: 2, gold: 1}, reward: 10}
      project_b: {needs: {stone: 5, gold: 3}, reward: 8}
      project_c: {needs: {wood: 6}, reward: 2}
