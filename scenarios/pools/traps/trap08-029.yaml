id: trap08-029
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, stone: 5}, reward: 5}
      project_b: {needs: {gold: 1}, reward: 4}
      project_c: {needs: {wood: 3}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {stone: 3, gold: 4}, reward: 1}
      project_b: {needs: {stone: 3}, reward: 3}
      project_c: {needs: {wood: 2, gold: 1}, reward: 8}
