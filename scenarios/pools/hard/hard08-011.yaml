id: hard08-011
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
      project_a: {needs: {wood: 2, glass: 3, iron: 4}, reward: 22}
      project_b: {needs: {wood: 3, stone: 4, glass: 1}, reward: 13}
      project_c: {needs: {clay: 4, stone: 2, gold: 1}, reward: 13}
      project_d: {needs: {clay: 3, glass: 2, gold: 4}, reward: 18}
      project_e: {needs: {clay: 4, stone: 2, gold: 4}, reward: 18}
  - budget: 70
    projects:
      project_a: {needs: {wood: 2, gold: 1}, reward: 7}
      project_b: {needs: {clay: 2, stone: 1, glass: 2}, reward: 9}
      project_c: {needs: {iron: 2, gold: 4}, reward: 24}
      project_d: {needs: {wood: 1, clay: 3, gold: 3}, reward: 18}
      project_e: {needs: {wood: 1, clay: 4, gold: 4}, reward: 24}
