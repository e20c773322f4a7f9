id: std08-012
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 6, gold: 2}, reward: 6}
      project_b: {needs: {wood: 6}, reward: 7}
      project_c: {needs: {gold: 2}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {wood: 6}, reward: 5}
      project_b: {needs: {wood: 2, gold: 1}, reward: 5}
      project_c: {needs: {stone: 4}, reward: 4}
