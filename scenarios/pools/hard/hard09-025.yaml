id: hard09-025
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
      project_a: {needs: {clay: 3, stone: 1, gold: 4}, reward: 19}
      project_b: {needs: {wood: 3, glass: 2, iron: 1}, reward: 11}
      project_c: {needs: {wood: 2, stone: 2, gold: 3}, reward: 18}
      project_d: {needs: {clay: 3, stone: 4, iron: 1}, reward: 17}
      project_e: {needs: {clay: 1, iron: 3}, reward: 15}
  - budget: 70
    projects:
      project_a: {needs: {glass: 4, gold: 4}, reward: 19}
      project_b: {needs: {clay: 4, gold: 2}, reward: 14}
      project_c: {needs: {wood: 3, glass: 3}, reward: 12}
      project_d: {needs: {stone: 4, glass: 4, iron: 2}, reward: 20}
      project_e: {needs: {wood: 3, clay: 3}, reward: 9}
