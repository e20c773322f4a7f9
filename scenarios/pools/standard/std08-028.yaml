id: std08-028
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, gold: 1}, reward: 3}
      project_b: {needs: {stone: 5, gold: 2}, reward: 4}
      project_c: {needs: {wood: 5, stone: 3}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {wood: 5}, reward: 2}
      project_b: {needs: {stone: 2, gold: 5}, reward: 5}
      project_c: {needs: {wood: 6}, reward: 6}
