id: std10-009
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 3}, reward: 5}
      project_b: {needs: {wood: 6, gold: 4}, reward: 9}
      project_c: {needs: {wood: 3, stone: 5}, reward: 3}
  - budget: 18
    projects:
      project_a: {needs: {gold: 2}, reward: 5}
      project_b: {needs: {wood: 5}, reward: 5}
      project_c: {needs: {stone: 6}, reward: 8}
