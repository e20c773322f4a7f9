id: hard09-008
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
      project_a: {needs: {iron: 1, gold: 3}, reward: 12}
      project_b: {needs: {wood: 1, iron: 4}, reward: 11}
      project_c: {needs: {glass: 1, iron: 1, gold: 2}, reward: 10}
      project_d: {needs: {clay: 2, stone: 3, gold: 3}, reward: 24}
      project_e: {needs: {stone: 2, glass: 3}, reward: 9}
  - budget: 70
    projects:
      project_a: {needs: {wood: 1, clay: 4, stone: 3}, reward: 11}
      project_b: {needs: {wood: 4, glass: 4, iron: 4}, reward: 26}
      project_c: {needs: {wood: 1, clay: 1, stone: 2}, reward: 5}
      project_d: {needs: {wood: 2, iron: 2}, reward: 10}
      project_e: {needs: {stone: 2, iron: 3, gold: 2}, reward: 21}
