id: trap10-029
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 1}, reward: 5}
      project_b: {needs: {stone: 5}, reward: 6}
      project_c: {needs: {wood: 6}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {stone: 3}, reward: 9}
      project_b: {needs: {stone: 2}, reward: 6}
      project_c: {needs: {wood: 5, gold: 1}, reward: 6}
