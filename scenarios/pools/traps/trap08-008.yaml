id: trap08-008
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, gold: 4}, reward: 5}
      project_b: {needs: {wood: 4, gold: 3}, reward: 3}
      project_c: {needs: {wood: 5, stone: 6}, reward: 3}
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, gold: 5}, reward: 5}
      project_b: {needs: {wood: 5}, reward: 2}
      project_c: {needs: {stone: 6}, reward: 1}
