id: hard08-021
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
      project_a: {needs: {wood: 3, iron: 3, gold: 1}, reward: 12}
      project_b: {needs: {clay: 2, glass: 3, iron: 4}, reward: 18}
      project_c: {needs: {glass: 1, iron: 2}, reward: 7}
      project_d: {needs: {clay: 2, stone: 4, iron: 1}, reward: 14}
      project_e: {needs: {stone: 4, gold: 2}, reward: 17}
  - budget: 70
    projects:
      project_a: {needs: {wood: 4, clay: 1}, reward: 5}
      project_b: {needs: {wood: 4, clay: 2}, reward: 5}
      project_c: {needs: {clay: 1, glass: 2, gold: 3}, reward: 21}
      project_d: {needs: {clay: 2, stone: 1, gold: 4}, reward: 19}
      project_e: {needs: {iron: 2, gold: 1}, reward: 11}
