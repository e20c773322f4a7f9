id: trap10-028
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, stone: 6}, reward: 1}
      project_b: {needs: {gold: 3}, reward: 9}
      project_c: {needs: {stone: 6}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, gold: 4}, reward: 6}
      project_b: {needs: {wood: 2}, reward: 2}
      project_c: {needs: {wood: 1, stone: 3}, reward: 6}
