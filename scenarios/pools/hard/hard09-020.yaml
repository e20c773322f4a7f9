id: hard09-020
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
      project_a: {needs: {wood: 4, gold: 3}, reward: 17}
      project_b: {needs: {wood: 1, stone: 1}, reward: 4}
      project_c: {needs: {wood: 3, glass: 2}, reward: 8}
      project_d: {needs: {wood: 1, clay: 1}, reward: 3}
      project_e: {needs: {wood: 4, glass: 2, iron: 3}, reward: 17}
  - budget: 70
    projects:
      project_a: {needs: {wood: 4, clay: 2}, reward: 7}
      project_b: {needs: {glass: 2, iron: 2}, reward: 12}
      project_c: {needs: {clay: 4, gold: 4}, reward: 13}
      project_d: {needs: {clay: 3, gold: 3}, reward: 13}
      project_e: {needs: {stone: 2, glass: 2}, reward: 9}
