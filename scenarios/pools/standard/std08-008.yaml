id: std08-008
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4}, reward: 6}
      project_b: {needs: {stone: 2, gold: 2}, reward: 7}
      project_c: {needs: {wood: 2, stone: 2}, reward: 6}
  - budget: 18
    projects:
      project_a: {needs: {stone: 3, gold: 4}, reward: 6}
      project_b: {needs: {stone: 6, gold: 1}, reward: 8}
      project_c: {needs: {wood: 2, gold: 1}, reward: 6}
