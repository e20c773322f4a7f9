id: std10-017
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4}, reward: 9}
      project_b: {needs: {stone: 2, gold: 4}, reward: 5}
      project_c: {needs: {wood: 6}, reward: 9}
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, gold: 4}, reward: 7}
      project_b: {needs: {stone: 3}, reward: 6}
      project_c: {needs: {stone: 2, gold: 4}, reward: 2}
