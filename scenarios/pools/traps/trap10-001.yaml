id: trap10-001
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, stone: 1}, reward: 6}
      project_b: {needs: {gold: 4}, reward: 1}
      project_c: {needs: {wood: 1}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {stone: 3}, reward: 8}
      project_b: {needs: {gold: 1}, reward: 7}
      project_c: {needs: {wood: 3}, reward: 5}
