id: trap10-027
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 4}, reward: 10}
      project_b: {needs: {wood: 2, gold: 3}, reward: 10}
      project_c: {needs: {stone: 2, gold: 3}, reward: 7}
  - budget: 18
    projects:
      project_a: {needs: {stone: 4}, reward: 5}
      project_b: {needs: {wood: 5, gold: 3}, reward: 3}
      project_c: {needs: {wood: 4, stone: 2}, reward: 4}
