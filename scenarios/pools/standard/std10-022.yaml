id: std10-022
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 4, gold: 3}, reward: 4}
      project_b: {needs: {gold: 2}, reward: 3}
      project_c: {needs: {wood: 1, gold: 4}, reward: 10}
  - budget: 18
    projects:
      project_a: {needs: {wood: 6}, reward: 10}
      project_b: {needs: {wood: 5, stone: 6}, reward: 10}
      project_c: {needs: {wood: 1, gold: 4}, reward: 7}
