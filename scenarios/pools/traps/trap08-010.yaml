id: trap08-010
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 3}, reward: 5}
      project_b: {needs: {wood: 4, gold: 4}, reward: 4}
      project_c: {needs: {stone: 2, gold: 5}, reward: 8}
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 2}, reward: 4}
      project_b: {needs: {stone: 4, gold: 2}, reward: 3}
      project_c: {needs: {wood: 2, stone: 2}, reward: 5}
