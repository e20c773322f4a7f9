id: std10-014
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 2}, reward: 6}
      project_b: {needs: {wood: 3}, reward: 3}
      project_c: {needs: {stone: 4}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {gold: 6}, reward: 9}
      project_b: {needs: {stone: 4}, reward: 9}
      project_c: {needs: {wood: 3, gold: 2}, reward: 9}
