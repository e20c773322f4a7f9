id: trap05-004
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 5}, reward: 1}
      project_b: {needs: {stone: 2}, reward: 10}
      project_c: {needs: {wood: 1, gold: 2}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {stone: 1, gold: 3}, reward: 2}
      project_b: {needs: {wood: 3, gold: 2}, reward: 2}
      project_c: {needs: {stone: 2}, reward: 10}
