id: std10-018
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, stone: 1}, reward: 2}
      project_b: {needs: {gold: 3}, reward: 2}
      project_c: {needs: {gold: 2}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {stone: 2, gold: 3}, reward: 1}
      project_b: {needs: {stone: 3}, reward: 2}
      project_c: {needs: {wood: 6, stone: 5}, reward: 4}
