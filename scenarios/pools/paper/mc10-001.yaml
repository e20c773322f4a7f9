id: mc10-001
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {stone: 5, gold: 3}, reward: 7}
      project_b: {needs: {wood: 1, gold: 2}, reward: 10}
      project_c: {needs: {gold: 1}, reward: 4}
  - budget: 18
    projects:
      project_a: {needs: {stone: 2}, reward: 4}
      project_b: {needs: {stone: 4}, reward: 10}
      project_c: {needs: {wood: 5, gold: 1}, reward: 8}
