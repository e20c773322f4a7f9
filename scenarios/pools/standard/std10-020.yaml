id: std10-020
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 2, gold: 1}, reward: 3}
      project_b: {needs: {gold: 6}, reward: 1}
      project_c: {needs: {wood: 3, stone: 5}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, stone: 4}, reward: 1}
      project_b: {needs: {wood: 3, stone: 1}, reward: 3}
      project_c: {needs: {wood: 3, gold: 3}, reward: 9}
