id: trap08-015
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, gold: 1}, reward: 6}
      project_b: {needs: {stone: 6, gold: 1}, reward: 4}
      project_c: {needs: {wood: 2, gold: 2}, reward: 1}
  - budget: 18
    projects:
      project_a: {needs: {stone: 3, gold: 2}, reward: 10}
      project_b: {needs: {wood: 2, stone: 1}, reward: 3}
      project_c: {needs: {gold: 2}, reward: 6}
