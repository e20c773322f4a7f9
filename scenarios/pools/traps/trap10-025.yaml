id: trap10-025
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, gold: 5}, reward: 10}
      project_b: {needs: {stone: 3}, reward: 1}
      project_c: {needs: {wood: 3}, reward: 1}
  - budget: 18
    projects:
      project_a: {needs: {stone: 6}, reward: 10}
      project_b: {needs: {wood: 4, stone: 5}, reward: 10}
      project_c: {needs: {gold: 6}, reward: 7}
