id: mc10-002
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 4, gold: 3}, reward: 1}
      project_b: {needs: {wood: 6, gold: 1}, reward: 10}
      project_c: {needs: {wood: 1, gold: 3}, reward: 10}
  - budget: 18
    projects:
      project_a: {needs: {stone: 3, gold: 3}, reward: 10}
      project_b: {needs: {wood: 3, gold: 2}, reward: 5}
      project_c: {needs: {gold: 6}, reward: 8}
