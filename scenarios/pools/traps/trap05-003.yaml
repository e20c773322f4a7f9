id: trap05-003
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, gold: 1}, reward: 8}
      project_b: {needs: {wood: 3, gold: 2}, reward: 8}
      project_c: {needs: {wood: 3, stone: 1}, reward: 10}
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, stone: 2}, reward: 10}
      project_b: {needs: {wood: 5, gold: 1}, reward: 3}
      project_c: {needs: {wood: 4, stone: 3}, reward: 4}
