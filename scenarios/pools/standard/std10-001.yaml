id: std10-001
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 2, gold: 2}, reward: 4}
      project_b: {needs: {stone: 6, gold: 3}, reward: 4}
      project_c: {needs: {wood: 5}, reward: 10}
  - budget: 18
    projects:
      project_a: {needs: {wood: 5}, reward: 2}
      project_b: {needs: {stone: 1}, reward: 2}
      project_c: {needs: {gold: 3}, reward: 8}
