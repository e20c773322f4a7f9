id: std08-014
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 1, gold: 4}, reward: 8}
      project_b: {needs: {wood: 3}, reward: 4}
      project_c: {needs: {gold: 4}, reward: 1}
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, gold: 1}, reward: 6}
      project_b: {needs: {stone: 4}, reward: 2}
      project_c: {needs: {gold: 3}, reward: 4}
