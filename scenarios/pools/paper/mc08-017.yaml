id: mc08-017
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 1, gold: 3}, reward: 2}
      project_b: {needs: {wood: 1, stone: 3}, reward: 3}
      project_c: {needs: {gold: 5}, reward: 6}
  - budget: 18
    projects:
      project_a: {needs: {stone: 3}, reward: 3}
      project_b: {needs: {stone: 1, gold: 4}, reward: 2}
      project_c: {needs: {wood: 4, gold: 3}, reward: 6}
