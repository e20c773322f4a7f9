id: std05-019
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1}, reward: 7}
      project_b: {needs: {stone: 1, gold: 2}, reward: 2}
      project_c: {needs: {wood: 4, gold: 1}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {wood: 1}, reward: 7}
      project_b: {needs: {wood: 2}, reward: 4}
      project_c: {needs: {stone: 5, gold: 2}, reward: 4}
