id: std10-026
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 3}, reward: 10}
      project_b: {needs: {stone: 3, gold: 4}, reward: 7}
      project_c: {needs: {wood: 5, gold: 4}, reward: 10}
  - budget: 18
    projects:
      project_a: {needs: {gold: 2}, reward: 10}
      project_b: {needs: {stone: 2, gold: 2}, reward: 4}
      project_c: {needs: {wood: 3, gold: 1}, reward: 10}
