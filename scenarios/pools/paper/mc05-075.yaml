id: mc05-075
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, stone: 2}, reward: 1}
      project_b: {needs: {wood: 5, gold: 3}, reward: 9}
      project_c: {needs: {wood: 4, stone: 1}, reward: 8}
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, gold: 1}, reward: 1}
      project_b: {needs: {wood: 4}, reward: 8}
      project_c: {needs: {stone: 4, gold: 1}, reward: 1}
