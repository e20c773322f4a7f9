id: hard09-016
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
      project_a: {needs: {clay: 3, glass: 1}, reward: 6}
      project_b: {needs: {wood: 4, clay: 2, iron: 2}, reward: 16}
      project_c: {needs: {clay: 4, gold: 2}, reward: 9}
      project_d: {needs: {clay: 4, stone: 4}, reward: 13}
      project_e: {needs: {wood: 3, glass: 1, iron: 1}, reward: 11}
  - budget: 70
    projects:
      project_a: {needs: {glass: 4, iron: 1, gold: 2}, reward: 23}
      project_b: {needs: {wood: 1, glass: 1, iron: 4}, reward: 14}
      project_c: {needs: {clay: 2, stone: 1, gold: 3}, reward: 19}
      project_d: {needs: {wood: 4, stone: 2, glass: 2}, reward: 11}
      project_e: {needs: {stone: 2, iron: 4}, reward: 19}
