id: trap10-012
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 2}, reward: 3}
      project_b: {needs: {gold: 4}, reward: 4}
      project_c: {needs: {wood: 3, stone: 3}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {gold: 4}, reward: 3}
      project_b: {needs: {wood: 5, stone: 4}, reward: 6}
      project_c: {needs: {wood: 3}, reward: 3}
