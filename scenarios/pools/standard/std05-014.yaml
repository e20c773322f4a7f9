id: std05-014
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 1, gold: 5}, reward: 3}
      project_b: {needs: {wood: 6, gold: 4}, reward: 7}
      project_c: {needs: {gold: 6}, reward: 6}
  - budget: 18
    projects:
      project_a: {needs: {stone: 2, gold: 5}, reward: 5}
      project_b: {needs: {wood: 1, gold: 3}, reward: 6}
      project_c: {needs: {gold: 4}, reward: 7}
