id: trap05-009
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {gold: 2}, reward: 8}
      project_b: {needs: {stone: 3, gold: 2}, reward: 3}
      project_c: {needs: {wood: 6, gold: 2}, reward: 1}
  - budget: 18
    projects:
      project_a: {needs: {wood: 6, gold: 2}, reward: 7}
      project_b: {needs: {gold: 2}, reward: 8}
      project_c: {needs: {stone: 1, gold: 4}, reward: 2}
