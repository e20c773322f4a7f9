id: std08-011
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 6, gold: 3}, reward: 7}
      project_b: {needs: {wood: 5}, reward: 3}
      project_c: {needs: {wood: 3, stone: 2}, reward: 9}
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, stone: 5}, reward: 9}
      project_b: {needs: {stone: 2, gold: 1}, reward: 9}
      project_c: {needs: {stone: 3}, reward: 2}
