id: std10-013
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 1}, reward: 1}
      project_b: {needs: {wood: 2, gold: 3}, reward: 8}
      project_c: {needs: {gold: 5}, reward: 1}
  - budget: 18
    projects:
      project_a: {needs: {stone: 6, gold: 2}, reward: 6}
      project_b: {needs: {wood: 2}, reward: 2}
      project_c: {needs: {wood: 6}, reward: 6}
