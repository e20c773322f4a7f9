id: hard09-019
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
      project_a: {needs: {clay: 3, stone: 2, gold: 2}, reward: 18}
      project_b: {needs: {wood: 3, stone: 1, iron: 4}, reward: 23}
      project_c: {needs: {stone: 4, glass: 2}, reward: 16}
      project_d: {needs: {wood: 1, clay: 1}, reward: 2}
      project_e: {needs: {clay: 1, glass: 3}, reward: 9}
  - budget: 70
    projects:
      project_a: {needs: {wood: 2, gold: 2}, reward: 7}
      project_b: {needs: {wood: 3, gold: 4}, reward: 12}
      project_c: {needs: {clay: 3, stone: 4, glass: 4}, reward: 23}
      project_d: {needs: {stone: 2, iron: 1}, reward: 7}
      project_e: {needs: {wood: 1, stone: 2, iron: 1}, reward: 12}
