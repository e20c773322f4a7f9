id: trap10-024
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 4}, reward: 3}
      project_b: {needs: {stone: 1, gold: 1}, reward: 1}
      project_c: {needs: {wood: 3, gold: 4}, reward: 7}
  - budget: 18
    projects:
      project_a: {needs: {stone: 3, gold: 3}, reward: 4}
      project_b: {needs: {wood: 5}, reward: 2}
      project_c: {needs: {wood: 6}, reward: 7}
