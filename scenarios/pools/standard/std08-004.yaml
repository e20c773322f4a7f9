id: std08-004
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 6}, reward: 5}
      project_b: {needs: {wood: 1, gold: 3}, reward: 1}
      project_c: {needs: {stone: 3, gold: 1}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {gold: 4}, reward: 5}
      project_b: {needs: {wood: 6, stone: 1}, reward: 4}
      project_c: {needs: {gold: 6}, reward: 8}
