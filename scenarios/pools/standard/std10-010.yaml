id: std10-010
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, gold: 3}, reward: 7}
      project_b: {needs: {stone: 5}, reward: 8}
      project_c: {needs: {wood: 4, stone: 1}, reward: 8}
  - budget: 18
    projects:
      project_a: {needs: {stone: 1, gold: 1}, reward: 4}
      project_b: {needs: {stone: 6}, reward: 8}
      project_c: {needs: {wood: 4, gold: 4}, reward: 10}
