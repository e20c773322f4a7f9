id: std10-030
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, gold: 2}, reward: 2}
      project_b: {needs: {stone: 6}, reward: 4}
      project_c: {needs: {wood: 2, gold: 3}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, stone: 5}, reward: 4}
      project_b: {needs: {stone: 1, gold: 4}, reward: 4}
      project_c: {needs: {wood: 6, stone: 2}, reward: 2}
