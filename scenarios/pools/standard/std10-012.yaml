id: std10-012
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 5}, reward: 5}
      project_b: {needs: {wood: 1, stone: 5}, reward: 9}
      project_c: {needs: {wood: 6}, reward: 9}
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, stone: 4}, reward: 6}
      project_b: {needs: {gold: 3}, reward: 9}
      project_c: {needs: {wood: 3, gold: 3}, reward: 2}
