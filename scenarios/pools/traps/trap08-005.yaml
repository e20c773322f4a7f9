id: trap08-005
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 2}, reward: 2}
      project_b: {needs: {wood: 6, stone: 5}, reward: 6}
      project_c: {needs: {wood: 1, gold: 1}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, stone: 4}, reward: 2}
      project_b: {needs: {gold: 2}, reward: 6}
      project_c: {needs: {wood: 4, stone: 6}, reward: 2}
