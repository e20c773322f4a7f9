id: trap08-028
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 2}, reward: 2}
      project_b: {needs: {gold: 6}, reward: 3}
      project_c: {needs: {wood: 2}, reward: 1}
  - budget: 18
    projects:
      project_a: {needs: {stone: 5, gold: 2}, reward: 8}
      project_b: {needs: {wood: 3, stone: 5}, reward: 1}
      project_c: {needs: {stone: 1}, reward: 1}
