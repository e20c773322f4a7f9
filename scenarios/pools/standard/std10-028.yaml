id: std10-028
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 3, gold: 2}, reward: 3}
      project_b: {needs: {wood: 2, gold: 3}, reward: 8}
      project_c: {needs: {stone: 1, gold: 4}, reward: 6}
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, stone: 3}, reward: 8}
      project_b: {needs: {wood: 4, gold: 2}, reward: 7}
      project_c: {needs: {stone: 6}, reward: 8}
