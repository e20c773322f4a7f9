id: std08-017
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, stone: 2}, reward: 4}
      project_b: {needs: {wood: 6, gold: 4}, reward: 7}
      project_c: {needs: {gold: 5}, reward: 9}
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, gold: 1}, reward: 6}
      project_b: {needs: {gold: 3}, reward: 1}
      project_c: {needs: {wood: 4, stone: 2}, reward: 5}
