id: std10-011
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 2}, reward: 2}
      project_b: {needs: {stone: 6}, reward: 3}
      project_c: {needs: {stone: 5, gold: 2}, reward: 8}
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, gold: 3}, reward: 8}
      project_b: {needs: {wood: 2, stone: 4}, reward: 3}
      project_c: {needs: {stone: 4, gold: 3}, reward: 8}
