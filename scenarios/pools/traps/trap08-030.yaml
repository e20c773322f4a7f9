id: trap08-030
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 5}, reward: 6}
      project_b: {needs: {wood: 3}, reward: 7}
      project_c: {needs: {gold: 6}, reward: 1}
  - budget: 18
    projects:
      project_a: {needs: {wood: 2}, reward: 5}
      project_b: {needs: {gold: 3}, reward: 7}
      project_c: {needs: {stone: 6}, reward: 4}
