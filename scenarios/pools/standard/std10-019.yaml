id: std10-019
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 4, gold: 3}, reward: 2}
      project_b: {needs: {stone: 3, gold: 2}, reward: 6}
      project_c: {needs: {wood: 5, stone: 6}, reward: 1}
  - budget: 18
    projects:
      project_a: {needs: {stone: 3, gold: 3}, reward: 2}
      project_b: {needs: {wood: 5}, reward: 3}
      project_c: {needs: {stone: 3, gold: 2}, reward: 6}
