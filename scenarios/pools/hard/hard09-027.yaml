id: hard09-027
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
      project_a: {needs: {clay: 1, glass: 3, iron: 2}, reward: 16}
      project_b: {needs: {iron: 4, gold: 2}, reward: 18}
      project_c: {needs: {wood: 2, iron: 2}, reward: 8}
      project_d: {needs: {stone: 3, iron: 4}, reward: 24}
      project_e: {needs: {wood: 1, clay: 2, iron: 4}, reward: 20}
  - budget: 70
    projects:
      project_a: {needs: {wood: 2, clay: 4, glass: 2}, reward: 15}
      project_b: {needs: {wood: 4, clay: 4, stone: 4}, reward: 16}
      project_c: {needs: {glass: 4, gold: 2}, reward: 13}
      project_d: {needs: {wood: 1, stone: 4, iron: 3}, reward: 17}
      project_e: {needs: {glass: 4, iron: 1}, reward: 12}
