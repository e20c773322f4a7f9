id: std08-023
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 1, gold: 3}, reward: 3}
      project_b: {needs: {wood: 4, stone: 1}, reward: 4}
      project_c: {needs: {wood: 1, stone: 1}, reward: 1}
  - budget: 18
    projects:
      project_a: {needs: {stone: 2}, reward: 2}
      project_b: {needs: {wood: 5, gold: 3}, reward: 2}
      project_c: {needs: {wood: 6, stone: 5}, reward: 7}
