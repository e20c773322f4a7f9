id: std08-018
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, stone: 2}, reward: 10}
      project_b: {needs: {gold: 5}, reward: 1}
      project_c: {needs: {wood: 3, gold: 3}, reward: 10}
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, stone: 5}, reward: 6}
      project_b: {needs: {stone: 2, gold: 1}, reward: 10}
      project_c: {needs: {stone: 2, gold: 3}, reward: 2}
