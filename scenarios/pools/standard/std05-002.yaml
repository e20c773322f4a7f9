id: std05-002
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 4}, reward: 3}
      project_b: {needs: {stone: 1, gold: 4}, reward: 2}
      project_c: {needs: {wood: 1}, reward: 7}
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 3}, reward: 3}
      project_b: {needs: {wood: 6, stone: 3}, reward: 4}
      project_c: {needs: {wood: 1}, reward: 7}
