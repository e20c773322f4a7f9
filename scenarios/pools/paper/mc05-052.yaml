id: mc05-052
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, gold: 3}, reward: 4}
      project_b: {needs: {wood: 2, gold: 3}, reward: 3}
      project_c: {needs: {stone: 4, gold: 4}, reward: 3}
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, gold: 5}, reward: 4}
      project_b: {needs: {wood: 6, stone: 3}, reward: 1}
      project_c: {needs: {gold: 4}, reward: 3}
