id: trap05-013
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 1, gold: 5}, reward: 2}
      project_b: {needs: {stone: 2}, reward: 6}
      project_c: {needs: {wood: 5, stone: 5}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {gold: 5}, reward: 1}
      project_b: {needs: {wood: 4}, reward: 1}
      project_c: {needs: {stone: 2}, reward: 6}
