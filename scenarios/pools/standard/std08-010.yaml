id: std08-010
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 1}, reward: 1}
      project_b: {needs: {wood: 6, stone: 5}, reward: 5}
      project_c: {needs: {wood: 5}, reward: 3}
  - budget: 18
    projects:
      project_a: {needs: {stone: 5, gold: 2}, reward: 5}
      project_b: {needs: {wood: 1, gold: 2}, reward: 3}
      project_c: {needs: {wood: 4, gold: 2}, reward: 5}
