id: hard09-001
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
      project_a: {needs: {wood: 3, glass: 1, iron: 3}, reward: 14}
      project_b: {needs: {wood: 4, clay: 2, stone: 3}, reward: 11}
      project_c: {needs: {wood: 1, glass: 1, gold: 1}, reward: 6}
      project_d: {needs: {clay: 4, stone: 3, gold: 1}, reward: 17}
      project_e: {needs: {clay: 4, stone: 1}, reward: 8}
  - budget: 70
    projects:
      project_a: {needs: {wood: 2, clay: 1, stone: 4}, reward: 11}
      project_b: {needs: {stone: 1, glass: 2, gold: 3}, reward: 21}
      project_c: {needs: {glass: 1, gold: 3}, reward: 12}
      project_d: {needs: {wood: 2, gold: 3}, reward: 16}
      project_e: {needs: {iron: 1, gold: 3}, reward: 14}
