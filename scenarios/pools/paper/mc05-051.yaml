id: mc05-051
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, stone: 5}, reward: 6}
      project_b: {needs: {wood: 4, gold: 1}, reward: 6}
      project_c: {needs: {wood: 5, stone: 3}, reward: 3}
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, stone: 4}, reward: 6}
      project_b: {needs: {gold: 6}, reward: 4}
      project_c: {needs: {wood: 4, stone: 1}, reward: 6}
