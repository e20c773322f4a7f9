id: trap08-014
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, stone: 1}, reward: 2}
      project_b: {needs: {wood: 6}, reward: 3}
      project_c: {needs: {stone: 2, gold: 1}, reward: 6}
  - budget: 18
    projects:
      project_a: {needs: {stone: 2, gold: 4}, reward: 7}
      project_b: {needs: {stone: 6}, reward: 6}
      project_c: {needs: {wood: 4}, reward: 6}
