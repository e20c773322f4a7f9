id: hard08-016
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
      project_a: {needs: {wood: 1, iron: 3, gold: 1}, reward: 11}
      project_b: {needs: {wood: 2, stone: 3, iron: 1}, reward: 11}
      project_c: {needs: {clay: 4, glass: 1, gold: 1}, reward: 12}
      project_d: {needs: {wood: 4, glass: 1, iron: 2}, reward: 10}
      project_e: {needs: {clay: 3, glass: 1}, reward: 7}
  - budget: 70
    projects:
      project_a: {needs: {wood: 2, glass: 1}, reward: 6}
      project_b: {needs: {clay: 2, glass: 2}, reward: 9}
      project_c: {needs: {wood: 1, clay: 3, stone: 4}, reward: 12}
      project_d: {needs: {wood: 2, stone: 1, iron: 3}, reward: 15}
      project_e: {needs: {clay: 2, gold: 2}, reward: 8}
