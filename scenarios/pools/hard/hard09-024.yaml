id: hard09-024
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
      project_a: {needs: {wood: 4, clay: 2, stone: 1}, reward: 7}
      project_b: {needs: {wood: 2, gold: 4}, reward: 21}
      project_c: {needs: {wood: 2, clay: 1, glass: 3}, reward: 9}
      project_d: {needs: {glass: 1, iron: 4}, reward: 20}
      project_e: {needs: {clay: 4, stone: 3, iron: 2}, reward: 15}
  - budget: 70
    projects:
      project_a: {needs: {glass: 4, iron: 1}, reward: 15}
      project_b: {needs: {clay: 3, stone: 4, glass: 2}, reward: 22}
      project_c: {needs: {stone: 1, iron: 1, gold: 3}, reward: 14}
      project_d: {needs: {wood: 4, glass: 2, iron: 2}, reward: 12}
      project_e: {needs: {wood: 3, glass: 2}, reward: 9}
