id: hard07-030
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
      project_a: {needs: {stone: 2, glass: 3, gold: 4}, reward: 32}
      project_b: {needs: {stone: 1, glass: 1, gold: 3}, reward: 13}
      project_c: {needs: {stone: 2, glass: 1}, reward: 5}
      project_d: {needs: {clay: 1, stone: 3, iron: 1}, reward: 13}
      project_e: {needs: {wood: 1, clay: 1, gold: 4}, reward: 17}
  - budget: 70
    projects:
      project_a: {needs: {stone: 2, iron: 3}, reward: 16}
      project_b: {needs: {clay: 2, stone: 3, glass: 1}, reward: 8}
      project_c: {needs: {wood: 4, stone: 3, glass: 1}, reward: 17}
      project_d: {needs: {clay: 2, stone: 3, gold: 1}, reward: 13}
      project_e: {needs: {wood: 1, glass: 1, gold: 3}, reward: 18}
