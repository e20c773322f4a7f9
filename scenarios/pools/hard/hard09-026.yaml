id: hard09-026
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
      project_a: {needs: {wood: 3, glass: 4, iron: 1}, reward: 17}
      project_b: {needs: {clay: 2, iron: 3}, reward: 15}
      project_c: {needs: {wood: 1, iron: 2, gold: 2}, reward: 14}
      project_d: {needs: {stone: 2, glass: 3, gold: 3}, reward: 16}
      project_e: {needs: {stone: 1, iron: 4, gold: 2}, reward: 23}
  - budget: 70
    projects:
      project_a: {needs: {stone: 3, glass: 1}, reward: 12}
      project_b: {needs: {clay: 4, stone: 1, gold: 3}, reward: 14}
      project_c: {needs: {stone: 2, iron: 4}, reward: 21}
      project_d: {needs: {wood: 3, clay: 1, gold: 3}, reward: 11}
      project_e: {needs: {wood: 4, clay: 4, gold: 2}, reward: 21}
