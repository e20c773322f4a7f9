id: trap05-014
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 1, gold: 4}, reward: 8}
      project_b: {needs: {stone: 5, gold: 3}, reward: 1}
      project_c: {needs: {gold: 5}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {wood: 2, gold: 3}, reward: 4}
      project_b: {needs: {stone: 2, gold: 5}, reward: 6}
      project_c: {needs: {gold: 6}, reward: 8}
