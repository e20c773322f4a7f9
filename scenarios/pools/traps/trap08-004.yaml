id: trap08-004
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, stone: 6}, reward: 2}
      project_b: {needs: {wood: 2, gold: 1}, reward: 10}
      project_c: {needs: {wood: 6}, reward: 9}
  - budget: 18
    projects:
      project_a: {needs: {stone: 2, gold: 2}, reward: 8}
      project_b: {needs: {gold: 2}, reward: 9}
      project_c: {needs: {wood: 3, gold: 1}, reward: 10}
