id: std08-006
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 3}, reward: 9}
      project_b: {needs: {stone: 1, gold: 1}, reward: 7}
      project_c: {needs: {wood: 1}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 1}, reward: 7}
      project_b: {needs: {wood: 5, stone: 1}, reward: 7}
      project_c: {needs: {wood: 3}, reward: 2}
