id: trap08-017
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 6, gold: 1}, reward: 9}
      project_b: {needs: {wood: 4, stone: 6}, reward: 4}
      project_c: {needs: {wood: 4}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, stone: 1}, reward: 2}
      project_b: {needs: {gold: 4}, reward: 2}
      project_c: {needs: {gold: 2}, reward: 3}
