id: std08-029
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, stone: 6}, reward: 8}
      project_b: {needs: {gold: 6}, reward: 7}
      project_c: {needs: {wood: 3}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {stone: 6}, reward: 9}
      project_b: {needs: {wood: 2, gold: 2}, reward: 7}
      project_c: {needs: {wood: 4}, reward: 3}
