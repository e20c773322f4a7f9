id: std08-003
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 5}, reward: 9}
      project_b: {needs: {wood: 4, stone: 3}, reward: 6}
      project_c: {needs: {wood: 5}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 2}, reward: 2}
      project_b: {needs: {stone: 2, gold: 1}, reward: 4}
      project_c: {needs: {stone: 3, gold: 4}, reward: 1}
