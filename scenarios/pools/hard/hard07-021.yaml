id: hard07-021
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
      project_a: {needs: {wood: 4, stone: 3, glass: 4}, reward: 15}
      project_b: {needs: {glass: 2, iron: 4, gold: 4}, reward: 38}
      project_c: {needs: {clay: 1, stone: 3}, reward: 7}
      project_d: {needs: {stone: 4, iron: 4, gold: 1}, reward: 19}
      project_e: {needs: {clay: 4, iron: 2, gold: 3}, reward: 19}
  - budget: 70
    projects:
      project_a: {needs: {clay: 2, gold: 3}, reward: 10}
      project_b: {needs: {clay: 4, iron: 3}, reward: 18}
      project_c: {needs: {stone: 4, glass: 4, iron: 2}, reward: 26}
      project_d: {needs: {iron: 3, gold: 3}, reward: 21}
      project_e: {needs: {wood: 2, clay: 4}, reward: 5}
