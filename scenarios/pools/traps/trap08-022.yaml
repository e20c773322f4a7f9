id: trap08-022
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 3, gold: 4}, reward: 5}
      project_b: {needs: {wood: 4}, reward: 2}
      project_c: {needs: {wood: 4, stone: 2}, reward: 9}
  - budget: 18
    projects:
      project_a: {needs: {stone: 4}, reward: 9}
      project_b: {needs: {wood: 2, gold: 5}, reward: 2}
      project_c: {needs: {stone: 2, gold: 3}, reward: 2}
