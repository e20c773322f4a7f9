id: std10-024
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 3, gold: 1}, reward: 2}
      project_b: {needs: {stone: 3}, reward: 2}
      project_c: {needs: {wood: 6, stone: 6}, reward: 6}
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, gold: 4}, reward: 6}
      project_b: {needs: {stone: 3, gold: 2}, reward: 1}
      project_c: {needs: {stone: 6}, reward: 1}
