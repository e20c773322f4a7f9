id: trap08-009
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 3}, reward: 2}
      project_b: {needs: {stone: 6}, reward: 10}
      project_c: {needs: {wood: 4}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 5}, reward: 10}
      project_b: {needs: {stone: 3}, reward: 6}
      project_c: {needs: {wood: 5, gold: 2}, reward: 3}
