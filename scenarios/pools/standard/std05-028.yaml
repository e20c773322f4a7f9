id: std05-028
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 3, gold: 4}, reward: 5}
      project_b: {needs: {stone: 2}, reward: 8}
      project_c: {needs: {wood: 5}, reward: 1}
  - budget: 18
    projects:
      project_a: {needs: {stone: 2}, reward: 8}
      project_b: {needs: {wood: 5, stone: 5}, reward: 9}
      project_c: {needs: {wood: 2, gold: 2}, reward: 1}
