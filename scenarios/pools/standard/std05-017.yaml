id: std05-017
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 5}, reward: 7}
      project_b: {needs: {wood: 5, stone: 5}, reward: 5}
      project_c: {needs: {wood: 6, gold: 4}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, stone: 3}, reward: 5}
      project_b: {needs: {wood: 1, gold: 4}, reward: 7}
      project_c: {needs: {wood: 6, stone: 3}, reward: 9}
