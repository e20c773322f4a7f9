id: trap10-014
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 5, gold: 2}, reward: 1}
      project_b: {needs: {wood: 6}, reward: 7}
      project_c: {needs: {wood: 3, gold: 4}, reward: 10}
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, stone: 6}, reward: 6}
      project_b: {needs: {stone: 2}, reward: 2}
      project_c: {needs: {wood: 6, gold: 3}, reward: 1}
