id: std05-027
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 2, gold: 3}, reward: 9}
      project_b: {needs: {wood: 3, gold: 3}, reward: 5}
      project_c: {needs: {gold: 3}, reward: 10}
  - budget: 18
    projects:
      project_a: {needs: {stone: 1, gold: 4}, reward: 6}
      project_b: {needs: {gold: 3}, reward: 10}
      project_c: {needs: {wood: 6, gold: 4}, reward: 8}
