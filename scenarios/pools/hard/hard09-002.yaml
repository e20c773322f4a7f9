id: hard09-002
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
      project_a: {needs: {clay: 4, iron: 1}, reward: 10}
      project_b: {needs: {stone: 3, glass: 2, iron: 4}, reward: 21}
      project_c: {needs: {clay: 4, glass: 3}, reward: 15}
      project_d: {needs: {wood: 4, iron: 4, gold: 1}, reward: 28}
      project_e: {needs: {wood: 3, stone: 1, iron: 2}, reward: 13}
  - budget: 70
    projects:
      project_a: {needs: {clay: 1, iron: 2}, reward: 6}
      project_b: {needs: {wood: 2, clay: 2, gold: 3}, reward: 17}
      project_c: {needs: {wood: 1, stone: 3}, reward: 8}
      project_d: {needs: {clay: 3, stone: 2, iron: 1}, reward: 10}
      project_e: {needs: {stone: 3, glass: 1}, reward: 12}
