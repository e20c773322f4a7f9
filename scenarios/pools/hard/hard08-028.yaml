id: hard08-028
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
      project_a: {needs: {wood: 4, stone: 4, gold: 1}, reward: 12}
      project_b: {needs: {stone: 1, glass: 4, iron: 4}, reward: 19}
      project_c: {needs: {clay: 3, glass: 3, iron: 2}, reward: 21}
      project_d: {needs: {clay: 2, stone: 2, iron: 1}, reward: 10}
      project_e: {needs: {clay: 3, stone: 2, gold: 4}, reward: 22}
  - budget: 70
    projects:
      project_a: {needs: {glass: 3, iron: 3}, reward: 21}
      project_b: {needs: {wood: 2, clay: 1}, reward: 3}
      project_c: {needs: {clay: 3, iron: 2, gold: 2}, reward: 15}
      project_d: {needs: {clay: 2, stone: 3, glass: 3}, reward: 19}
      project_e: {needs: {wood: 4, iron: 4}, reward: 16}
