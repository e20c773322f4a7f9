id: trap08-006
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 4, gold: 3}, reward: 7}
      project_b: {needs: {stone: 2}, reward: 6}
      project_c: {needs: {wood: 6, gold: 3}, reward: 9}
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, stone: 1}, reward: 10}
      project_b: {needs: {stone: 5, gold: 1}, reward: 10}
      project_c: {needs: {gold: 2}, reward: 6}
