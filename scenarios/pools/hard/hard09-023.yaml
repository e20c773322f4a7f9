id: hard09-023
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
      project_a: {needs: {iron: 3, gold: 2}, reward: 17}
      project_b: {needs: {wood: 1, clay: 2, iron: 1}, reward: 8}
      project_c: {needs: {clay: 2, glass: 3}, reward: 8}
      project_d: {needs: {stone: 2, glass: 2, gold: 1}, reward: 11}
      project_e: {needs: {wood: 4, clay: 1}, reward: 6}
  - budget: 70
    projects:
      project_a: {needs: {wood: 4, glass: 1, gold: 1}, reward: 11}
      project_b: {needs: {stone: 4, iron: 4}, reward: 25}
      project_c: {needs: {stone: 2, glass: 4}, reward: 18}
      project_d: {needs: {stone: 1, gold: 2}, reward: 10}
      project_e: {needs: {clay: 4, stone: 2, glass: 4}, reward: 24}
