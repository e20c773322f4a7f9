id: trap08-025
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, stone: 3}, reward: 10}
      project_b: {needs: {stone: 5}, reward: 10}
      project_c: {needs: {wood: 4, gold: 3}, reward: 7}
  - budget: 18
    projects:
      project_a: {needs: {wood: 3}, reward: 10}
      project_b: {needs: {wood: 6}, reward: 5}
      project_c: {needs: {stone: 2, gold: 3}, reward: 2}
