id: trap08-024
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, gold: 4}, reward: 5}
      project_b: {needs: {stone: 2}, reward: 2}
      project_c: {needs: {stone: 6}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, stone: 3}, reward: 10}
      project_b: {needs: {stone: 5, gold: 1}, reward: 7}
      project_c: {needs: {wood: 6}, reward: 6}
