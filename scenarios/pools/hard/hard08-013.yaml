id: hard08-013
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
      project_a: {needs: {wood: 3, clay: 2, stone: 2}, reward: 9}
      project_b: {needs: {iron: 2, gold: 4}, reward: 25}
      project_c: {needs: {wood: 3, iron: 1}, reward: 7}
      project_d: {needs: {stone: 1, iron: 2, gold: 3}, reward: 19}
      project_e: {needs: {stone: 4, glass: 3}, reward: 19}
  - budget: 70
    projects:
      project_a: {needs: {wood: 1, stone: 2, iron: 1}, reward: 7}
      project_b: {needs: {iron: 3, gold: 1}, reward: 12}
      project_c: {needs: {clay: 3, stone: 1}, reward: 4}
      project_d: {needs: {stone: 4, iron: 1, gold: 4}, reward: 34}
      project_e: {needs: {clay: 2, stone: 3, glass: 2}, reward: 16}
