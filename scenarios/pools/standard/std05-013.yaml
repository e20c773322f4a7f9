id: std05-013
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 3, gold: 2}, reward: 5}
      project_b: {needs: {stone: 6, gold: 2}, reward: 5}
      project_c: {needs: {wood: 1, stone: 5}, reward: 9}
  - budget: 18
    projects:
      project_a: {needs: {stone: 6}, reward: 10}
      project_b: {needs: {stone: 1, gold: 5}, reward: 6}
      project_c: {needs: {wood: 2, stone: 4}, reward: 8}
