id: std05-009
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 3}, reward: 8}
      project_b: {needs: {gold: 1}, reward: 4}
      project_c: {needs: {stone: 5, gold: 3}, reward: 9}
  - budget: 18
    projects:
      project_a: {needs: {stone: 6}, reward: 1}
      project_b: {needs: {gold: 1}, reward: 4}
      project_c: {needs: {wood: 5, gold: 2}, reward: 10}
