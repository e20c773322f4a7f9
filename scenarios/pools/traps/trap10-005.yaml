id: trap10-005
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, stone: 2}, reward: 3}
      project_b: {needs: {gold: 1}, reward: 2}
      project_c: {needs: {gold: 3}, reward: 1}
  - budget: 18
    projects:
      project_a: {needs: {stone: 1, gold: 3}, reward: 8}
      project_b: {needs: {stone: 1, gold: 2}, reward: 4}
      project_c: {needs: {wood: 4, stone: 2}, reward: 6}
