id: hard07-016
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
      project_a: {needs: {wood: 4, clay: 4}, reward: 11}
      project_b: {needs: {stone: 4, glass: 3, gold: 1}, reward: 20}
      project_c: {needs: {stone: 4, glass: 1, gold: 1}, reward: 16}
      project_d: {needs: {wood: 4, iron: 4}, reward: 18}
      project_e: {needs: {clay: 3, stone: 2, gold: 4}, reward: 17}
  - budget: 70
    projects:
      project_a: {needs: {clay: 3, stone: 1}, reward: 4}
      project_b: {needs: {wood: 1, glass: 4, iron: 1}, reward: 10}
      project_c: {needs: {wood: 2, stone: 3, gold: 1}, reward: 10}
      project_d: {needs: {wood: 2, clay: 4, stone: 3}, reward: 18}
      project_e: {needs: {wood: 3, glass: 4, iron: 1}, reward: 13}
