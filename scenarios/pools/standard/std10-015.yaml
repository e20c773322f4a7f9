id: std10-015
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 5}, reward: 8}
      project_b: {needs: {wood: 2, gold: 4}, reward: 5}
      project_c: {needs: {wood: 2, stone: 3}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {stone: 2, gold: 2}, reward: 8}
      project_b: {needs: {wood: 5, gold: 1}, reward: 5}
      project_c: {needs: {gold: 4}, reward: 10}
