id: std10-029
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 5}, reward: 3}
      project_b: {needs: {wood: 4}, reward: 5}
      project_c: {needs: {wood: 4, stone: 1}, reward: 1}
  - budget: 18
    projects:
      project_a: {needs: {gold: 3}, reward: 5}
      project_b: {needs: {wood: 1, stone: 4}, reward: 5}
      project_c: {needs: {wood: 2, stone: 4}, reward: 1}
