id: trap10-016
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, stone: 3}, reward: 10}
      project_b: {needs: {stone: 1, gold: 5}, reward: 7}
      project_c: {needs: {wood: 6}, reward: 10}
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, gold: 2}, reward: 9}
      project_b: {needs: {gold: 3}, reward: 10}
      project_c: {needs: {stone: 3, gold: 3}, reward: 10}
