id: std05-022
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 6}, reward: 3}
      project_b: {needs: {wood: 1}, reward: 8}
      project_c: {needs: {stone: 6}, reward: 6}
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, stone: 2}, reward: 5}
      project_b: {needs: {wood: 2, gold: 4}, reward: 7}
      project_c: {needs: {wood: 1}, reward: 8}
