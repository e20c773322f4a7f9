id: hard09-011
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
      project_a: {needs: {wood: 1, clay: 3, stone: 3}, reward: 9}
      project_b: {needs: {stone: 4, iron: 4, gold: 3}, reward: 24}
      project_c: {needs: {wood: 3, iron: 3}, reward: 17}
      project_d: {needs: {clay: 3, stone: 3, gold: 1}, reward: 16}
      project_e: {needs: {stone: 3, glass: 3, iron: 1}, reward: 22}
  - budget: 70
    projects:
      project_a: {needs: {wood: 2, gold: 3}, reward: 15}
      project_b: {needs: {clay: 3, glass: 3}, reward: 11}
      project_c: {needs: {wood: 1, stone: 2, iron: 1}, reward: 8}
      project_d: {needs: {wood: 1, iron: 1}, reward: 4}
      project_e: {needs: {wood: 3, glass: 1, gold: 3}, reward: 19}
