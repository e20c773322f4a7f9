id: std08-026
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4}, reward: 8}
      project_b: {needs: {stone: 4}, reward: 8}
      project_c: {needs: {gold: 3}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {wood: 3}, reward: 8}
      project_b: {needs: {wood: 2, stone: 3}, reward: 2}
      project_c: {needs: {wood: 2, gold: 5}, reward: 5}
