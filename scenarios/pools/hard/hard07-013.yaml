id: hard07-013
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
      project_a: {needs: {glass: 3, iron: 4, gold: 1}, reward: 24}
      project_b: {needs: {clay: 2, iron: 2, gold: 3}, reward: 20}
      project_c: {needs: {clay: 4, stone: 4, glass: 1}, reward: 17}
      project_d: {needs: {wood: 2, clay: 4, glass: 2}, reward: 12}
      project_e: {needs: {clay: 4, glass: 3, iron: 4}, reward: 23}
  - budget: 70
    projects:
      project_a: {needs: {clay: 2, stone: 1, iron: 2}, reward: 12}
      project_b: {needs: {glass: 3, gold: 4}, reward: 18}
      project_c: {needs: {clay: 3, glass: 4}, reward: 10}
      project_d: {needs: {stone: 4, iron: 4}, reward: 23}
      project_e: {needs: {wood: 3, clay: 1, iron: 4}, reward: 14}
