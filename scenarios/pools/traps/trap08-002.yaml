id: trap08-002
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 6}, reward: 1}
      project_b: {needs: {wood: 2, stone: 2}, reward: 9}
      project_c: {needs: {wood: 1, stone: 3}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {stone: 2}, reward: 2}
      project_b: {needs: {wood: 1, gold: 4}, reward: 10}
      project_c: {needs: {stone: 2, gold: 1}, reward: 9}
