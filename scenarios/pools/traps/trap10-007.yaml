id: trap10-007
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 2}, reward: 3}
      project_b: {needs: {stone: 3, gold: 2}, reward: 6}
      project_c: {needs: {wood: 4}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {wood: 4}, reward: 3}
      project_b: {needs: {stone: 2, gold: 3}, reward: 2}
      project_c: {needs: {wood: 6, stone: 2}, reward: 6}
