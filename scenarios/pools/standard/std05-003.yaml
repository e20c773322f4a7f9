id: std05-003
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 6}, reward: 7}
      project_b: {needs: {stone: 2, gold: 2}, reward: 8}
      project_c: {needs: {wood: 2, gold: 2}, reward: 8}
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, gold: 4}, reward: 3}
      project_b: {needs: {gold: 3}, reward: 8}
      project_c: {needs: {stone: 1, gold: 5}, reward: 5}
