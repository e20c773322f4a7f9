id: trap05-016
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 4}, reward: 6}
      project_b: {needs: {gold: 3}, reward: 5}
      project_c: {needs: {stone: 5, gold: 3}, reward: 2}
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, gold: 1}, reward: 2}
      project_b: {needs: {stone: 1, gold: 3}, reward: 3}
      project_c: {needs: {gold: 5}, reward: 10}
