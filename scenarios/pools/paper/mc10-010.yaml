id: mc10-010
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 5, stone: 4}, reward: 8}
      project_b: {needs: {stone: 2, gold: 4}, reward: 6}
      project_c: {needs: {stone: 2, gold: 3}, reward: 8}
  - budget: 18
    projects:
      project_a: {needs: {stone: 4}, reward: 4}
      project_b: {needs: {gold: 6}, reward: 8}
      project_c: {needs: {wood: 2, stone: 3}, reward: 2}
