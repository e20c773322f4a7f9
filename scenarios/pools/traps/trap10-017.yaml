id: trap10-017
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 4}, reward: 1}
      project_b: {needs: {wood: 2}, reward: 4}
      project_c: {needs: {stone: 1, gold: 5}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {stone: 3, gold: 1}, reward: 10}
      project_b: {needs: {wood: 4, stone: 5}, reward: 1}
      project_c: {needs: {stone: 2}, reward: 1}
