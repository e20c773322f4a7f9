id: trap10-021
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, stone: 5}, reward: 1}
      project_b: {needs: {gold: 3}, reward: 10}
      project_c: {needs: {stone: 5}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {stone: 5}, reward: 10}
      project_b: {needs: {wood: 2, stone: 5}, reward: 10}
      project_c: {needs: {wood: 5, gold: 4}, reward: 2}
