id: trap05-001
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 3}, reward: 5}
      project_b: {needs: {wood: 4, gold: 4}, reward: 3}
      project_c: {needs: {wood: 6, stone: 3}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, gold: 4}, reward: 10}
      project_b: {needs: {gold: 6}, reward: 1}
      project_c: {needs: {stone: 3, gold: 3}, reward: 3}
