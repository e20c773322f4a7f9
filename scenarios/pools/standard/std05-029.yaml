id: std05-029
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 3}, reward: 8}
      project_b: {needs: {gold: 6}, reward: 6}
      project_c: {needs: {wood: 5, stone: 6}, reward: 6}
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, gold: 5}, reward: 1}
      project_b: {needs: {stone: 4, gold: 4}, reward: 10}
      project_c: {needs: {wood: 3, gold: 2}, reward: 8}
