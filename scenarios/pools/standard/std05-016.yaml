id: std05-016
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 3, gold: 3}, reward: 6}
      project_b: {needs: {wood: 5}, reward: 6}
      project_c: {needs: {wood: 1}, reward: 9}
  - budget: 18
    projects:
      project_a: {needs: {wood: 1}, reward: 9}
      project_b: {needs: {gold: 3}, reward: 3}
      project_c: {needs: {wood: 1, stone: 1}, reward: 7}
