id: trap08-019
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, stone: 1}, reward: 7}
      project_b: {needs: {gold: 2}, reward: 7}
      project_c: {needs: {gold: 1}, reward: 3}
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, stone: 4}, reward: 7}
      project_b: {needs: {gold: 3}, reward: 8}
      project_c: {needs: {gold: 2}, reward: 7}
