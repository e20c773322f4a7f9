id: std08-001
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 2, gold: 1}, reward: 6}
      project_b: {needs: {gold: 4}, reward: 5}
      project_c: {needs: {wood: 1, gold: 3}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {stone: 3, gold: 3}, reward: 8}
      project_b: {needs: {wood: 2, stone: 5}, reward: 1}
      project_c: {needs: {stone: 2, gold: 1}, reward: 6}
