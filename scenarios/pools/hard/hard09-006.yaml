id: hard09-006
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
      project_a: {needs: {clay: 2, stone: 3, iron: 2}, reward: 16}
      project_b: {needs: {wood: 2, stone: 3, glass: 1}, reward: 9}
      project_c: {needs: {stone: 4, glass: 3, iron: 4}, reward: 30}
      project_d: {needs: {iron: 3, gold: 1}, reward: 15}
      project_e: {needs: {wood: 4, glass: 1, gold: 3}, reward: 13}
  - budget: 70
    projects:
      project_a: {needs: {clay: 3, iron: 2}, reward: 9}
      project_b: {needs: {clay: 2, iron: 4}, reward: 13}
      project_c: {needs: {wood: 4, clay: 4, glass: 4}, reward: 23}
      project_d: {needs: {clay: 2, stone: 4}, reward: 13}
      project_e: {needs: {clay: 4, gold: 4}, reward: 20}
