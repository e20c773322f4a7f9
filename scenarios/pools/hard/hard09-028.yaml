id: hard09-028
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
      project_a: {needs: {wood: 3, glass: 3, gold: 1}, reward: 12}
      project_b: {needs: {glass: 3, iron: 2}, reward: 12}
      project_c: {needs: {stone: 3, iron: 4, gold: 1}, reward: 26}
      project_d: {needs: {wood: 2, clay: 2, glass: 3}, reward: 8}
      project_e: {needs: {clay: 2, glass: 3, gold: 4}, reward: 25}
  - budget: 70
    projects:
      project_a: {needs: {glass: 1, iron: 4, gold: 1}, reward: 19}
      project_b: {needs: {stone: 4, iron: 2}, reward: 16}
      project_c: {needs: {clay: 1, stone: 2}, reward: 7}
      project_d: {needs: {wood: 4, clay: 3}, reward: 9}
      project_e: {needs: {wood: 3, stone: 3, gold: 3}, reward: 15}
