id: hard08-026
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
      project_a: {needs: {glass: 4, iron: 1, gold: 4}, reward: 29}
      project_b: {needs: {wood: 2, clay: 4}, reward: 8}
      project_c: {needs: {clay: 1, glass: 2}, reward: 4}
      project_d: {needs: {clay: 1, stone: 3, glass: 4}, reward: 19}
      project_e: {needs: {wood: 3, stone: 2, gold: 3}, reward: 21}
  - budget: 70
    projects:
      project_a: {needs: {wood: 2, clay: 2}, reward: 6}
      project_b: {needs: {clay: 3, stone: 4, glass: 2}, reward: 19}
      project_c: {needs: {clay: 2, iron: 2}, reward: 7}
      project_d: {needs: {wood: 1, glass: 3, iron: 3}, reward: 22}
      project_e: {needs: {clay: 3, iron: 1, gold: 1}, reward: 9}
