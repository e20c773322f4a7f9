id: trap08-013
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 4}, reward: 4}
      project_b: {needs: {wood: 4, gold: 3}, reward: 10}
      project_c: {needs: {wood: 1, stone: 2}, reward: 3}
  - budget: 18
    projects:
      project_a: {needs: {wood: 4}, reward: 5}
      project_b: {needs: {wood: 6}, reward: 8}
      project_c: {needs: {stone: 5, gold: 1}, reward: 2}
