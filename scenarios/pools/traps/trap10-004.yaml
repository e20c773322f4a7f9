id: trap10-004
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 4}, reward: 4}
      project_b: {needs: {wood: 3, stone: 1}, reward: 4}
      project_c: {needs: {wood: 6, stone: 2}, reward: 6}
  - budget: 18
    projects:
      project_a: {needs: {stone: 2}, reward: 2}
      project_b: {needs: {gold: 1}, reward: 2}
      project_c: {needs: {wood: 1, gold: 4}, reward: 5}
