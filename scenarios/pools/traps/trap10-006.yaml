id: trap10-006
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 5}, reward: 7}
      project_b: {needs: {wood: 2, gold: 2}, reward: 2}
      project_c: {needs: {stone: 1, gold: 4}, reward: 1}
  - budget: 18
    projects:
      project_a: {needs: {wood: 1}, reward: 1}
      project_b: {needs: {wood: 3, gold: 2}, reward: 7}
      project_c: {needs: {wood: 6, stone: 3}, reward: 2}
