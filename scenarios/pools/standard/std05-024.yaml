id: std05-024
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1}, reward: 5}
      project_b: {needs: {stone: 3, gold: 4}, reward: 3}
      project_c: {needs: {wood: 4, stone: 3}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {stone: 1, gold: 5}, reward: 3}
      project_b: {needs: {wood: 2}, reward: 10}
      project_c: {needs: {wood: 4}, reward: 4}
