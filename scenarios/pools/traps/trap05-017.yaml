id: trap05-017
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, stone: 6}, reward: 2}
      project_b: {needs: {wood: 6, gold: 3}, reward: 9}
      project_c: {needs: {wood: 3}, reward: 10}
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, stone: 6}, reward: 9}
      project_b: {needs: {wood: 3, gold: 5}, reward: 4}
      project_c: {needs: {wood: 3}, reward: 10}
