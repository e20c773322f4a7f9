id: trap10-002
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 4}, reward: 7}
      project_b: {needs: {wood: 1, gold: 4}, reward: 2}
      project_c: {needs: {stone: 4, gold: 3}, reward: 7}
  - budget: 18
    projects:
      project_a: {needs: {wood: 2}, reward: 1}
      project_b: {needs: {wood: 3, stone: 6}, reward: 4}
      project_c: {needs: {stone: 4, gold: 1}, reward: 1}
