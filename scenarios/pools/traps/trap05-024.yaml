id: trap05-024
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, gold: 4}, reward: 6}
      project_b: {needs: {wood: 3, gold: 1}, reward: 6}
      project_c: {needs: {wood: 3, stone: 4}, reward: 3}
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, gold: 2}, reward: 7}
      project_b: {needs: {wood: 5, stone: 6}, reward: 10}
      project_c: {needs: {wood: 3}, reward: 6}
