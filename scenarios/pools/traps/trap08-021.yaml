id: trap08-021
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 3}, reward: 7}
      project_b: {needs: {stone: 3}, reward: 4}
      project_c: {needs: {wood: 1, gold: 4}, reward: 10}
  - budget: 18
    projects:
      project_a: {needs: {wood: 5}, reward: 4}
      project_b: {needs: {stone: 5, gold: 1}, reward: 6}
      project_c: {needs: {stone: 5}, reward: 4}
