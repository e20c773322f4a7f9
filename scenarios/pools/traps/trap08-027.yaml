id: trap08-027
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, stone: 3}, reward: 2}
      project_b: {needs: {gold: 1}, reward: 2}
      project_c: {needs: {gold: 6}, reward: 5}
  - budget: 18
    projects:
      project_a: {needs: {wood: 4}, reward: 4}
      project_b: {needs: {gold: 2}, reward: 4}
      project_c: {needs: {stone: 6, gold: 3}, reward: 9}
