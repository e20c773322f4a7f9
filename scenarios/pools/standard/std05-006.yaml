id: std05-006
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, stone: 4}, reward: 3}
      project_b: {needs: {wood: 1}, reward: 4}
      project_c: {needs: {wood: 3, gold: 3}, reward: 7}
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, gold: 2}, reward: 6}
      project_b: {needs: {wood: 2, stone: 4}, reward: 6}
      project_c: {needs: {wood: 2, stone: 1}, reward: 8}
