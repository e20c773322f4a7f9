id: hard09-022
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
      project_a: {needs: {clay: 2, glass: 2, iron: 1}, reward: 13}
      project_b: {needs: {wood: 3, glass: 1}, reward: 4}
      project_c: {needs: {clay: 3, glass: 1, gold: 3}, reward: 17}
      project_d: {needs: {wood: 1, clay: 2, glass: 3}, reward: 10}
      project_e: {needs: {stone: 4, iron: 3}, reward: 17}
  - budget: 70
    projects:
      project_a: {needs: {wood: 4, clay: 3, glass: 4}, reward: 20}
      project_b: {needs: {wood: 3, stone: 3}, reward: 12}
      project_c: {needs: {wood: 2, clay: 3, stone: 1}, reward: 7}
      project_d: {needs: {clay: 4, gold: 1}, reward: 7}
      project_e: {needs: {iron: 3, gold: 1}, reward: 15}
