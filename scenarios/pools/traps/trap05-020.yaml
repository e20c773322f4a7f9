id: trap05-020
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, gold: 4}, reward: 8}
      project_b: {needs: {stone: 2, gold: 5}, reward: 1}
      project_c: {needs: {wood: 5, gold: 3}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {stone: 2, gold: 5}, reward: 8}
      project_b: {needs: {wood: 3, gold: 3}, reward: 1}
      project_c: {needs: {wood: 6, gold: 2}, reward: 6}
