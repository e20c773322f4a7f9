id: std08-015
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 2}, reward: 4}
      project_b: {needs: {wood: 6, stone: 5}, reward: 9}
      project_c: {needs: {gold: 2}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {stone: 5, gold: 2}, reward: 4}
      project_b: {needs: {wood: 2}, reward: 4}
      project_c: {needs: {stone: 4}, reward: 5}
