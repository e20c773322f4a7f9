id: std05-007
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 6, gold: 1}, reward: 8}
      project_b: {needs: {wood: 2, stone: 6}, reward: 9}
      project_c: {needs: {stone: 3}, reward: 3}
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, stone: 5}, reward: 4}
      project_b: {needs: {stone: 3}, reward: 4}
      project_c: {needs: {stone: 5, gold: 3}, reward: 10}
