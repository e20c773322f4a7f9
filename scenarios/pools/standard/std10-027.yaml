id: std10-027
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, stone: 1}, reward: 10}
      project_b: {needs: {stone: 5}, reward: 10}
      project_c: {needs: {gold: 4}, reward: 10}
  - budget: 18
    projects:
      project_a: {needs: {stone: 2}, reward: 1}
      project_b: {needs: {wood: 1, gold: 1}, reward: 5}
      project_c: {needs: {stone: 1}, reward: 2}
