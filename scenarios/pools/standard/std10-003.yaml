id: std10-003
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 5, gold: 1}, reward: 9}
      project_b: {needs: {wood: 1}, reward: 1}
      project_c: {needs: {gold: 1}, reward: 3}
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, gold: 5}, reward: 5}
      project_b: {needs: {wood: 2, gold: 2}, reward: 6}
      project_c: {needs: {stone: 3}, reward: 6}
