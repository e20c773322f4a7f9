id: std08-020
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 2, gold: 4}, reward: 1}
      project_b: {needs: {wood: 2, stone: 4}, reward: 10}
      project_c: {needs: {gold: 1}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {stone: 5, gold: 1}, reward: 6}
      project_b: {needs: {wood: 1}, reward: 2}
      project_c: {needs: {stone: 5, gold: 2}, reward: 3}
