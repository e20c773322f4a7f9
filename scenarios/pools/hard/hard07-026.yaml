id: hard07-026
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
      project_a: {needs: {wood: 4, clay: 4, gold: 3}, reward: 22}
      project_b: {needs: {wood: 4, stone: 1, glass: 3}, reward: 12}
      project_c: {needs: {stone: 1, iron: 1, gold: 1}, reward: 8}
      project_d: {needs: {stone: 3, iron: 4}, reward: 15}
      project_e: {needs: {stone: 4, glass: 3, iron: 3}, reward: 21}
  - budget: 70
    projects:
      project_a: {needs: {wood: 4, stone: 2, iron: 2}, reward: 17}
      project_b: {needs: {clay: 1, gold: 3}, reward: 15}
      project_c: {needs: {clay: 2, glass: 4, gold: 2}, reward: 14}
      project_d: {needs: {wood: 1, clay: 3, iron: 4}, reward: 17}
      project_e: {needs: {clay: 2, glass: 1, iron: 4}, reward: 21}
