id: std10-002
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 6}, reward: 5}
      project_b: {needs: {wood: 5, stone: 4}, reward: 5}
      project_c: {needs: {wood: 3, gold: 3}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {stone: 2, gold: 4}, reward: 4}
      project_b: {needs: {stone: 6, gold: 1}, reward: 4}
      project_c: {needs: {wood: 2, stone: 6}, reward: 5}
