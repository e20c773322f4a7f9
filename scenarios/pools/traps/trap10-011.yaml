id: trap10-011
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 3, gold: 4}, reward: 6}
      project_b: {needs: {wood: 5}, reward: 2}
      project_c: {needs: {stone: 6}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, stone: 6}, reward: 4}
      project_b: {needs: {stone: 4, gold: 3}, reward: 6}
      project_c: {needs: {wood: 5, stone: 3}, reward: 6}
