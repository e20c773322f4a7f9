id: trap10-023
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 4}, reward: 10}
      project_b: {needs: {gold: 6}, reward: 6}
      project_c: {needs: {stone: 4, gold: 1}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {stone: 3, gold: 2}, reward: 3}
      project_b: {needs: {wood: 5}, reward: 1}
      project_c: {needs: {wood: 6}, reward: 10}
