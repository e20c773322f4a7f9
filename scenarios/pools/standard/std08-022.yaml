id: std08-022
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 1, gold: 5}, reward: 4}
      project_b: {needs: {wood: 2, gold: 4}, reward: 6}
      project_c: {needs: {wood: 3, stone: 6}, reward: 6}
  - budget: 18
    projects:
      project_a: {needs: {stone: 5, gold: 3}, reward: 2}
      project_b: {needs: {wood: 4}, reward: 2}
      project_c: {needs: {wood: 5}, reward: 3}
