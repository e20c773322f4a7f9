id: std10-023
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 5}, reward: 7}
      project_b: {needs: {gold: 4}, reward: 2}
      project_c: {needs: {wood: 4}, reward: 3}
  - budget: 18
    projects:
      project_a: {needs: {gold: 3}, reward: 7}
      project_b: {needs: {stone: 2, gold: 4}, reward: 3}
      project_c: {needs: {wood: 6}, reward: 7}
