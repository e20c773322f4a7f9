id: std08-030
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 4}, reward: 5}
      project_b: {needs: {wood: 1, stone: 2}, reward: 2}
      project_c: {needs: {stone: 6, gold: 2}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, stone: 2}, reward: 4}
      project_b: {needs: {wood: 2, stone: 3}, reward: 4}
      project_c: {needs: {stone: 1, gold: 3}, reward: 5}
