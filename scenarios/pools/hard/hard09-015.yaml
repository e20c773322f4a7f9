id: hard09-015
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
      project_a: {needs: {wood: 1, stone: 2, gold: 2}, reward: 14}
      project_b: {needs: {wood: 2, stone: 1, glass: 3}, reward: 12}
      project_c: {needs: {wood: 4, clay: 1, iron: 4}, reward: 15}
      project_d: {needs: {clay: 4, iron: 1, gold: 3}, reward: 21}
      project_e: {needs: {wood: 2, clay: 1, glass: 1}, reward: 4}
  - budget: 70
    projects:
      project_a: {needs: {wood: 3, stone: 1, gold: 1}, reward: 9}
      project_b: {needs: {wood: 4, stone: 4, glass: 3}, reward: 21}
      project_c: {needs: {clay: 2, glass: 1, iron: 3}, reward: 18}
      project_d: {needs: {wood: 2, glass: 1, iron: 2}, reward: 15}
      project_e: {needs: {wood: 1, stone: 3}, reward: 9}
