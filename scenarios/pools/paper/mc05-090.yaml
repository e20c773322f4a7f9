id: mc05-090
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, gold: 2}, reward: 1}
      project_b: {needs: {wood: 4}, reward: 3}
      project_c: {needs: {wood: 5, stone: 5}, reward: 8}
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, stone: 6}, reward: 5}
      project_b: {needs: {wood: 3}, reward: 3}
      project_c: {needs: {wood: 5, gold: 2}, reward: 3}
