id: std05-030
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 5, gold: 3}, reward: 3}
      project_b: {needs: {wood: 3, stone: 3}, reward: 5}
      project_c: {needs: {stone: 3}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, gold: 4}, reward: 1}
      project_b: {needs: {wood: 5, stone: 3}, reward: 6}
      project_c: {needs: {stone: 3}, reward: 5}
