id: trap10-003
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 5, gold: 3}, reward: 1}
      project_b: {needs: {wood: 3, gold: 3}, reward: 2}
      project_c: {needs: {stone: 4, gold: 2}, reward: 8}
  - budget: 18
    projects:
      project_a: {needs: {stone: 6, gold: 1}, reward: 8}
      project_b: {needs: {wood: 5, stone: 6}, reward: 5}
      project_c: {needs: {wood: 5}, reward: 4}
