id: trap05-022
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, stone: 3}, reward: 4}
      project_b: {needs: {stone: 5, gold: 1}, reward: 9}
      project_c: {needs: {stone: 2}, reward: 7}
  - budget: 18
    projects:
      project_a: {needs: {stone: 4, gold: 4}, reward: 6}
      project_b: {needs: {stone: 2}, reward: 7}
      project_c: {needs: {wood: 2, stone: 4}, reward: 2}
