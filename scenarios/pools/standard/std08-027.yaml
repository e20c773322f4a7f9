id: std08-027
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 2, gold: 1}, reward: 9}
      project_b: {needs: {wood: 6, gold: 2}, reward: 2}
      project_c: {needs: {gold: 2}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, gold: 5}, reward: 10}
      project_b: {needs: {gold: 3}, reward: 9}
      project_c: {needs: {stone: 3}, reward: 9}
