id: trap10-018
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 4}, reward: 1}
      project_b: {needs: {gold: 1}, reward: 7}
      project_c: {needs: {stone: 5, gold: 1}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {stone: 2}, reward: 6}
      project_b: {needs: {stone: 2, gold: 3}, reward: 5}
      project_c: {needs: {wood: 2}, reward: 6}
