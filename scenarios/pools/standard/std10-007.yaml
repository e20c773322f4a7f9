id: std10-007
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, stone: 1}, reward: 5}
      project_b: {needs: {gold: 3}, reward: 10}
      project_c: {needs: {stone: 4}, reward: 10}
  - budget: 18
    projects:
      project_a: {needs: {wood: 4}, reward: 7}
      project_b: {needs: {stone: 4}, reward: 6}
      project_c: {needs: {gold: 5}, reward: 3}
