id: trap05-025
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, gold: 4}, reward: 9}
      project_b: {needs: {wood: 4}, reward: 7}
      project_c: {needs: {wood: 3, stone: 2}, reward: 8}
  - budget: 18
    projects:
      project_a: {needs: {stone: 4, gold: 3}, reward: 1}
      project_b: {needs: {wood: 3}, reward: 8}
      project_c: {needs: {wood: 6, stone: 6}, reward: 3}
