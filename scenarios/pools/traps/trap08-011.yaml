id: trap08-011
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 2, gold: 4}, reward: 1}
      project_b: {needs: {gold: 4}, reward: 7}
      project_c: {needs: {wood: 4}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {gold: 6}, reward: 9}
      project_b: {needs: {wood: 6}, reward: 3}
      project_c: {needs: {wood: 4, stone: 3}, reward: 6}
