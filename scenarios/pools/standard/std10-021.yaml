id: std10-021
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 2}, reward: 2}
      project_b: {needs: {gold: 3}, reward: 1}
      project_c: {needs: {wood: 5, stone: 5}, reward: 8}
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, stone: 1}, reward: 2}
      project_b: {needs: {gold: 4}, reward: 10}
      project_c: {needs: {wood: 2, stone: 5}, reward: 6}
