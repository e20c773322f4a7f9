id: hard08-006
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
      project_a: {needs: {wood: 4, gold: 1}, reward: 7}
      project_b: {needs: {glass: 3, gold: 4}, reward: 21}
      project_c: {needs: {clay: 2, stone: 1, iron: 2}, reward: 9}
      project_d: {needs: {wood: 3, stone: 2, glass: 4}, reward: 15}
      project_e: {needs: {clay: 3, glass: 3, iron: 4}, reward: 25}
  - budget: 70
    projects:
      project_a: {needs: {stone: 4, glass: 2, gold: 2}, reward: 22}
      project_b: {needs: {clay: 4, glass: 4, iron: 2}, reward: 26}
      project_c: {needs: {wood: 1, clay: 2, stone: 3}, reward: 8}
      project_d: {needs: {glass: 2, iron: 4, gold: 1}, reward: 19}
      project_e: {needs: {wood: 3, clay: 3}, reward: 6}
