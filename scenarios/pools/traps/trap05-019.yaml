id: trap05-019
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, stone: 2}, reward: 4}
      project_b: {needs: {wood: 2}, reward: 3}
      project_c: {needs: {wood: 5, gold: 4}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, gold: 1}, reward: 3}
      project_b: {needs: {wood: 6, stone: 1}, reward: 9}
      project_c: {needs: {wood: 3, stone: 5}, reward: 6}
