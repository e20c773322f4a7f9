id: std05-012
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, gold: 2}, reward: 1}
      project_b: {needs: {wood: 4}, reward: 7}
      project_c: {needs: {wood: 3, stone: 1}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {gold: 6}, reward: 1}
      project_b: {needs: {wood: 3, stone: 2}, reward: 4}
      project_c: {needs: {wood: 4, stone: 3}, reward: 7}
