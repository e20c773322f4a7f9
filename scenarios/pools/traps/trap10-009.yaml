id: trap10-009
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4}, reward: 4}
      project_b: {needs: {wood: 2}, reward: 2}
      project_c: {needs: {stone: 1, gold: 4}, reward: 8}
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, stone: 1}, reward: 4}
      project_b: {needs: {gold: 4}, reward: 10}
      project_c: {needs: {wood: 3, stone: 4}, reward: 1}
