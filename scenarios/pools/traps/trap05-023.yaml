id: trap05-023
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 6, gold: 2}, reward: 1}
      project_b: {needs: {wood: 5}, reward: 5}
      project_c: {needs: {wood: 2}, reward: 6}
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, gold: 2}, reward: 1}
      project_b: {needs: {wood: 2, stone: 1}, reward: 6}
      project_c: {needs: {wood: 6, gold: 3}, reward: 8}
