id: trap05-028
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 5, gold: 1}, reward: 1}
      project_b: {needs: {gold: 2}, reward: 1}
      project_c: {needs: {wood: 3, stone: 2}, reward: 9}
  - budget: 18
    projects:
      project_a: {needs: {stone: 5}, reward: 7}
      project_b: {needs: {wood: 3, gold: 1}, reward: 9}
      project_c: {needs: {wood: 1, gold: 4}, reward: 2}
