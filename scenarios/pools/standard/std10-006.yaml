id: std10-006
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, stone: 6}, reward: 7}
      project_b: {needs: {stone: 2, gold: 2}, reward: 5}
      project_c: {needs: {stone: 6}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, gold: 2}, reward: 5}
      project_b: {needs: {stone: 3, gold: 3}, reward: 6}
      project_c: {needs: {wood: 4}, reward: 5}
