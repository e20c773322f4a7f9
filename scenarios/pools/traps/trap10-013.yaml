id: trap10-013
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 5}, reward: 1}
      project_b: {needs: {stone: 5}, reward: 9}
      project_c: {needs: {wood: 5, stone: 2}, reward: 9}
  - budget: 18
    projects:
      project_a: {needs: {gold: 3}, reward: 9}
      project_b: {needs: {wood: 6, stone: 3}, reward: 3}
      project_c: {needs: {gold: 5}, reward: 9}
