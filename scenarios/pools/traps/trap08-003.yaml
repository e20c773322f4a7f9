id: trap08-003
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 5}, reward: 5}
      project_b: {needs: {stone: 6}, reward: 1}
      project_c: {needs: {gold: 6}, reward: 1}
  - budget: 18
    projects:
      project_a: {needs: {stone: 5, gold: 3}, reward: 6}
      project_b: {needs: {stone: 3, gold: 4}, reward: 3}
      project_c: {needs: {wood: 2, gold: 2}, reward: 5}
