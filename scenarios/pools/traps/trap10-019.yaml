id: trap10-019
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 3}, reward: 6}
      project_b: {needs: {stone: 4}, reward: 4}
      project_c: {needs: {stone: 3}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {wood: 3}, reward: 4}
      project_b: {needs: {gold: 5}, reward: 4}
      project_c: {needs: {stone: 6, gold: 2}, reward: 7}
