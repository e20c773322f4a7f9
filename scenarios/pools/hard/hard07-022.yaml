id: hard07-022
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
      project_a: {needs: {stone: 2, glass: 2}, reward: 9}
      project_b: {needs: {wood: 1, clay: 3, glass: 4}, reward: 17}
      project_c: {needs: {iron: 3, gold: 4}, reward: 29}
      project_d: {needs: {wood: 1, clay: 4, glass: 4}, reward: 14}
      project_e: {needs: {glass: 3, iron: 1}, reward: 12}
  - budget: 70
    projects:
      project_a: {needs: {wood: 4, clay: 4, iron: 1}, reward: 11}
      project_b: {needs: {stone: 2, iron: 4, gold: 2}, reward: 22}
      project_c: {needs: {wood: 1, stone: 1, iron: 1}, reward: 5}
      project_d: {needs: {clay: 2, glass: 3, iron: 1}, reward: 14}
      project_e: {needs: {clay: 3, glass: 4}, reward: 12}
