id: std05-005
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, gold: 3}, reward: 2}
      project_b: {needs: {stone: 1, gold: 4}, reward: 1}
      project_c: {needs: {gold: 5}, reward: 9}
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, gold: 3}, reward: 6}
      project_b: {needs: {stone: 1, gold: 5}, reward: 9}
      project_c: {needs: {stone: 2, gold: 2}, reward: 1}
