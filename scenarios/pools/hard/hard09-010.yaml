id: hard09-010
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
      project_a: {needs: {clay: 1, glass: 3}, reward: 9}
      project_b: {needs: {stone: 4, glass: 4}, reward: 17}
      project_c: {needs: {wood: 4, iron: 3}, reward: 14}
      project_d: {needs: {clay: 2, iron: 3, gold: 4}, reward: 20}
      project_e: {needs: {clay: 4, iron: 3}, reward: 16}
  - budget: 70
    projects:
      project_a: {needs: {stone: 2, gold: 4}, reward: 21}
      project_b: {needs: {wood: 4, clay: 4, iron: 3}, reward: 20}
      project_c: {needs: {clay: 4, stone: 3, gold: 2}, reward: 23}
      project_d: {needs: {glass: 3, gold: 4}, reward: 19}
      project_e: {needs: {clay: 2, stone: 4, gold: 2}, reward: 22}
