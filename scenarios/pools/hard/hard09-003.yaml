id: hard09-003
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
      project_a: {needs: {clay: 2, stone: 2, iron: 1}, reward: 9}
      project_b: {needs: {wood: 4, clay: 2, stone: 3}, reward: 15}
      project_c: {needs: {wood: 1, glass: 4, iron: 1}, reward: 10}
      project_d: {needs: {wood: 1, clay: 2, stone: 1}, reward: 4}
      project_e: {needs: {wood: 3, stone: 3, gold: 4}, reward: 26}
  - budget: 70
    projects:
      project_a: {needs: {clay: 3, iron: 2, gold: 4}, reward: 30}
      project_b: {needs: {iron: 4, gold: 4}, reward: 26}
      project_c: {needs: {wood: 2, iron: 1, gold: 4}, reward: 24}
      project_d: {needs: {stone: 4, gold: 1}, reward: 10}
      project_e: {needs: {wood: 1, glass: 2, gold: 3}, reward: 21}
