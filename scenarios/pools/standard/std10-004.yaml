id: std10-004
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 2}, reward: 6}
      project_b: {needs: {gold: 6}, reward: 4}
      project_c: {needs: {stone: 1, gold: 3}, reward: 8}
  - budget: 18
    projects:
      project_a: {needs: {stone: 3}, reward: 4}
      project_b: {needs: {wood: 5, stone: 4}, reward: 8}
      project_c: {needs: {gold: 4}, reward: 6}
