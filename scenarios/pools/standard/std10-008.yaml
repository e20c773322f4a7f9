id: std10-008
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 4, gold: 3}, reward: 3}
      project_b: {needs: {wood: 4, gold: 1}, reward: 9}
      project_c: {needs: {gold: 3}, reward: 9}
  - budget: 18
    projects:
      project_a: {needs: {wood: 3, stone: 4}, reward: 6}
      project_b: {needs: {stone: 4, gold: 2}, reward: 8}
      project_c: {needs: {stone: 3}, reward: 6}
