id: trap05-030
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 5}, reward: 4}
      project_b: {needs: {wood: 5, stone: 3}, reward: 2}
      project_c: {needs: {wood: 2, gold: 5}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, gold: 3}, reward: 2}
      project_b: {needs: {wood: 6, gold: 2}, reward: 8}
      project_c: {needs: {wood: 5, stone: 3}, reward: 1}
