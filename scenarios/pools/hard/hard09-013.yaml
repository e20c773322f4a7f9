id: hard09-013
resources:
  wood: {supply: 14, cost: 1}
  clay: {supply: 12, cost: 1}
  stone: {supply: 13, cost: 2}
  glass: {supply: 10, cost: 2}
  iron: {supply: 9, cost: 3}
  gold: {supply: 8, cost: 3}
max_types: 6
players:
  - budget: 70
    projects:
      project_a: {needs: {stone: 4, iron: 1}, reward: 11}
      project_b: {needs: {wood: 1, glass: 1, gold: 1}, reward: 9}
      project_c: {needs: {clay: 1, glass: 4, gold: 1}, reward: 10}
      project_d: {needs: {wood: 2, glass: 2}, reward: 8}
      project_e: {needs: {stone: 3, gold: 4}, reward: 24}
  - budget: 70
    projects:
      project_a: {needs: {clay: 3, iron: 2}, reward: 11}
      project_b: {needs: {wood: 1, stone: 3}, reward: 9}
      project_c: {needs: {clay: 2, glass: 4, gold: 2}, reward: 20}
      project_d: {needs: {clay: 2, glass: 3, gold: 3}, reward: 17}
      project_e: {needs: {clay: 1, glass: 2, iron: 4}, reward: 17}
