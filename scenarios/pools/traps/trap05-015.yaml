id: trap05-015
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 3}, reward: 8}
      project_b: {needs: {wood: 4, gold: 1}, reward: 1}
      project_c: {needs: {wood: 2, stone: 5}, reward: 6}
  - budget: 18
    projects:
      project_a: {needs: {gold: 5}, reward: 1}
      project_b: {needs: {wood: 5, stone: 4}, reward: 10}
      project_c: {needs: {wood: 1, stone: 3}, reward: 8}
