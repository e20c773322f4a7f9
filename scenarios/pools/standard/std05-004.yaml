id: std05-004
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1}, reward: 4}
      project_b: {needs: {wood: 6, gold: 2}, reward: 1}
      project_c: {needs: {stone: 6}, reward: 1}
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, gold: 4}, reward: 5}
      project_b: {needs: {wood: 2}, reward: 8}
      project_c: {needs: {wood: 4, stone: 4}, reward: 5}
