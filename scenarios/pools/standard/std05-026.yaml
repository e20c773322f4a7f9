id: std05-026
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 2}, reward: 1}
      project_b: {needs: {wood: 3, gold: 2}, reward: 8}
      project_c: {needs: {stone: 1, gold: 4}, reward: 7}
  - budget: 18
    projects:
      project_a: {needs: {gold: 5}, reward: 10}
      project_b: {needs: {wood: 6, stone: 3}, reward: 3}
      project_c: {needs: {gold: 3}, reward: 8}
