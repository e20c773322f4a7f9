id: trap08-016
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, stone: 2}, reward: 6}
      project_b: {needs: {wood: 5}, reward: 4}
      project_c: {needs: {stone: 2, gold: 3}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {gold: 3}, reward: 1}
      project_b: {needs: {gold: 5}, reward: 10}
      project_c: {needs: {wood: 1, stone: 4}, reward: 9}
