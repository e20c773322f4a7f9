id: std05-021
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, gold: 3}, reward: 4}
      project_b: {needs: {stone: 4, gold: 4}, reward: 2}
      project_c: {needs: {stone: 6, gold: 3}, reward: 10}
  - budget: 18
    projects:
      project_a: {needs: {stone: 6}, reward: 1}
      project_b: {needs: {wood: 2, gold: 4}, reward: 10}
      project_c: {needs: {wood: 5, stone: 5}, reward: 6}
