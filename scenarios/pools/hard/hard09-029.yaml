id: hard09-029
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
      project_a: {needs: {wood: 2, stone: 2}, reward: 8}
      project_b: {needs: {wood: 3, clay: 4, gold: 2}, reward: 15}
      project_c: {needs: {wood: 2, clay: 2, stone: 2}, reward: 9}
      project_d: {needs: {wood: 4, stone: 3, glass: 3}, reward: 18}
      project_e: {needs: {wood: 4, iron: 4}, reward: 16}
  - budget: 70
    projects:
      project_a: {needs: {clay: 4, stone: 1}, reward: 7}
      project_b: {needs: {wood: 3, stone: 2, iron: 3}, reward: 19}
      project_c: {needs: {wood: 4, stone: 1, iron: 2}, reward: 14}
      project_d: {needs: {clay: 2, glass: 4}, reward: 13}
      project_e: {needs: {stone: 1, iron: 2, gold: 4}, reward: 22}
