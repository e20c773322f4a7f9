id: std08-005
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 4}, reward: 8}
      project_b: {needs: {wood: 4, gold: 2}, reward: 7}
      project_c: {needs: {stone: 4}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {stone: 4}, reward: 3}
      project_b: {needs: {stone: 3}, reward: 4}
      project_c: {needs: {wood: 3, gold: 4}, reward: 10}
