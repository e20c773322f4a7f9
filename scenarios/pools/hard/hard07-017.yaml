id: hard07-017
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
      project_a: {needs: {wood: 1, stone: 2}, reward: 7}
      project_b: {needs: {wood: 4, stone: 3, gold: 1}, reward: 19}
      project_c: {needs: {wood: 2, glass: 1, iron: 3}, reward: 15}
      project_d: {needs: {wood: 3, stone: 2}, reward: 8}
      project_e: {needs: {wood: 4, clay: 2}, reward: 6}
  - budget: 70
    projects:
      project_a: {needs: {clay: 2, stone: 4}, reward: 14}
      project_b: {needs: {glass: 4, iron: 2}, reward: 17}
      project_c: {needs: {glass: 2, iron: 4, gold: 1}, reward: 21}
      project_d: {needs: {clay: 1, iron: 1}, reward: 6}
      project_e: {needs: {wood: 2, stone: 2}, reward: 5}
