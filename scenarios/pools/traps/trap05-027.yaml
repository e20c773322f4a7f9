id: trap05-027
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
  gold: {supply: 6, cost: 3}
max_types: 2
players:
  - budget: 18
    projects:
      project_a: {needs: {wood: 4}, reward: 6}
      project_b: {needs: {stone: 2, gold: 4}, reward: 2}
      project_c: {needs: {wood: 2, stone: 1}, reward: 10}
  - budget: 18
    projects:
      project_a: {needs: {wood: 2}, reward: 9}
      project_b: {needs: {wood: 2, stone: 1}, reward: 10}
      project_c: {needs: {stone: 1, gold: 3}, reward: 2}
