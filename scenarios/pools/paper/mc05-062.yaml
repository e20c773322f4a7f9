id: mc05-062
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 6}, reward: 3}
      project_b: {needs: {gold: 5}, reward: 1}
      project_c: {needs: {wood: 5, stone: 1}, reward: 9}
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, gold: 1}, reward: 7}
      project_b: {needs: {wood: 6, stone: 3}, reward: 4}
      project_c: {needs: {wood: 1, stone: 5}, reward: 9}
