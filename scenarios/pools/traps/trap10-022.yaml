id: trap10-022
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 1}, reward: 1}
      project_b: {needs: {stone: 3}, reward: 6}
      project_c: {needs: {wood: 6, stone: 1}, reward: 3}
  - budget: 18
    projects:
      project_a: {needs: {gold: 1}, reward: 3}
      project_b: {needs: {wood: 3, gold: 1}, reward: 6}
      project_c: {needs: {stone: 1, gold: 4}, reward: 2}
