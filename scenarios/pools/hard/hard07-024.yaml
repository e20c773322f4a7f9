id: hard07-024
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
      project_a: {needs: {stone: 3, glass: 4, iron: 2}, reward: 24}
      project_b: {needs: {clay: 1, iron: 1, gold: 4}, reward: 18}
      project_c: {needs: {wood: 3, iron: 3}, reward: 13}
      project_d: {needs: {iron: 4, gold: 2}, reward: 22}
      project_e: {needs: {clay: 1, stone: 1, iron: 2}, reward: 10}
  - budget: 70
    projects:
      project_a: {needs: {stone: 3, iron: 4, gold: 3}, reward: 22}
      project_b: {needs: {clay: 1, stone: 2, iron: 2}, reward: 12}
      project_c: {needs: {clay: 3, iron: 2, gold: 2}, reward: 21}
      project_d: {needs: {wood: 1, clay: 4}, reward: 7}
      project_e: {needs: {glass: 3, iron: 2}, reward: 10}
