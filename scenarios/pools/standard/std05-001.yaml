id: std05-001
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, stone: 2}, reward: 8}
      project_b: {needs: {wood: 1}, reward: 5}
      project_c: {needs: {wood: 4, gold: 3}, reward: 10}
  - budget: 18
    projects:
      project_a: {needs: {wood: 1}, reward: 5}
      project_b: {needs: {wood: 4, gold: 1}, reward: 3}
      project_c: {needs: {wood: 5, stone: 6}, reward: 5}
