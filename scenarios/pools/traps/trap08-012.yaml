id: trap08-012
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 2, gold: 2}, reward: 2}
      project_b: {needs: {wood: 4, stone: 1}, reward: 6}
      project_c: {needs: {stone: 6}, reward: 3}
  - budget: 18
    projects:
      project_a: {needs: {gold: 3}, reward: 1}
      project_b: {needs: {stone: 5}, reward: 6}
      project_c: {needs: {wood: 2, gold: 2}, reward: 5}
