id: std05-023
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, stone: 5}, reward: 2}
      project_b: {needs: {gold: 2}, reward: 7}
      project_c: {needs: {stone: 4, gold: 3}, reward: 7}
  - budget: 18
    projects:
      project_a: {needs: {gold: 2}, reward: 7}
      project_b: {needs: {gold: 5}, reward: 1}
      project_c: {needs: {wood: 4, stone: 1}, reward: 1}
