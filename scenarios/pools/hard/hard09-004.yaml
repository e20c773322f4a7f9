id: hard09-004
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
      project_a: {needs: {clay: 2, glass: 2}, reward: 8}
      project_b: {needs: {glass: 1, iron: 2, gold: 3}, reward: 17}
      project_c: {needs: {wood: 4, gold: 2}, reward: 13}
      project_d: {needs: {clay: 1, stone: 3, glass: 4}, reward: 18}
      project_e: {needs: {glass: 2, iron: 1, gold: 2}, reward: 18}
  - budget: 70
    projects:
      project_a: {needs: {wood: 4, glass: 2, iron: 3}, reward: 24}
      project_b: {needs: {clay: 2, gold: 3}, reward: 14}
      project_c: {needs: {wood: 1, stone: 4}, reward: 13}
      project_d: {needs: {wood: 1, clay: 2, iron: 2}, reward: 13}
      project_e: {needs: {wood: 2, clay: 1, gold: 3}, reward: 16}
