id: hard07-014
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
      project_a: {needs: {wood: 4, clay: 2, iron: 2}, reward: 17}
      project_b: {needs: {stone: 2, glass: 1, iron: 4}, reward: 21}
      project_c: {needs: {stone: 3, iron: 2, gold: 1}, reward: 18}
      project_d: {needs: {glass: 2, iron: 4, gold: 2}, reward: 31}
      project_e: {needs: {wood: 3, iron: 1, gold: 4}, reward: 22}
  - budget: 70
    projects:
      project_a: {needs: {clay: 4, stone: 4, gold: 4}, reward: 30}
      project_b: {needs: {clay: 1, glass: 1}, reward: 3}
      project_c: {needs: {wood: 3, clay: 4, iron: 2}, reward: 11}
      project_d: {needs: {clay: 4, glass: 1, gold: 1}, reward: 12}
      project_e: {needs: {wood: 1, stone: 1, iron: 1}, reward: 9}
