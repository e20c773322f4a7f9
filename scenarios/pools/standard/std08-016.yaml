id: std08-016
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 4}, reward: 1}
      project_b: {needs: {wood: 4}, reward: 1}
      project_c: {needs: {stone: 4}, reward: 9}
  - budget: 18
    projects:
      project_a: {needs: {stone: 3, gold: 3}, reward: 6}
      project_b: {needs: {wood: 6}, reward: 10}
      project_c: {needs: {wood: 3, stone: 3}, reward: 9}
