id: std05-010
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 5}, reward: 10}
      project_b: {needs: {wood: 3, gold: 4}, reward: 10}
      project_c: {needs: {wood: 3, stone: 5}, reward: 9}
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, stone: 6}, reward: 10}
      project_b: {needs: {wood: 5, gold: 1}, reward: 10}
      project_c: {needs: {wood: 6, stone: 5}, reward: 10}
