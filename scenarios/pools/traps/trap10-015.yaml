id: trap10-015
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 4}, reward: 9}
      project_b: {needs: {wood: 4, stone: 1}, reward: 6}
      project_c: {needs: {stone: 2}, reward: 3}
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, gold: 4}, reward: 1}
      project_b: {needs: {stone: 4, gold: 3}, reward: 4}
      project_c: {needs: {gold: 1}, reward: 3}
