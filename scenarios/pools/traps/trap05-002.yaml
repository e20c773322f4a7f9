id: trap05-002
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4, gold: 2}, reward: 8}
      project_b: {needs: {stone: 6, gold: 1}, reward: 7}
      project_c: {needs: {gold: 2}, reward: 7}
  - budget: 18
    projects:
      project_a: {needs: {gold: 2}, reward: 7}
      project_b: {needs: {stone: 4, gold: 1}, reward: 1}
      project_c: {needs: {wood: 2, gold: 2}, reward: 4}
