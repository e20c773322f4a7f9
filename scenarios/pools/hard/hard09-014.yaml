id: hard09-014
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
      project_a: {needs: {wood: 4, clay: 1, glass: 3}, reward: 13}
      project_b: {needs: {wood: 3, clay: 4, stone: 1}, reward: 12}
      project_c: {needs: {clay: 3, stone: 3, iron: 2}, reward: 15}
      project_d: {needs: {wood: 1, clay: 3, gold: 4}, reward: 20}
      project_e: {needs: {stone: 3, glass: 1}, reward: 10}
  - budget: 70
    projects:
      project_a: {needs: {clay: 2, stone: 3, gold: 1}, reward: 9}
      project_b: {needs: {glass: 2, iron: 3}, reward: 16}
      project_c: {needs: {glass: 3, iron: 2}, reward: 10}
      project_d: {needs: {glass: 3, iron: 1}, reward: 11}
      project_e: {needs: {wood: 4, clay: 1, stone: 1}, reward: 7}
