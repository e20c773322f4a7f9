id: trap10-020
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 1}, reward: 2}
      project_b: {needs: {gold: 4}, reward: 2}
      project_c: {needs: {wood: 6}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, stone: 6}, reward: 3}
      project_b: {needs: {wood: 2, gold: 1}, reward: 2}
      project_c: {needs: {gold: 3}, reward: 10}
