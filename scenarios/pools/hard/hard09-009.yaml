id: hard09-009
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
      project_a: {needs: {wood: 3, clay: 2, stone: 4}, reward: 19}
      project_b: {needs: {wood: 1, glass: 4}, reward: 13}
      project_c: {needs: {glass: 4, gold: 1}, reward: 11}
      project_d: {needs: {wood: 1, clay: 1, iron: 1}, reward: 7}
      project_e: {needs: {wood: 1, iron: 3, gold: 2}, reward: 16}
  - budget: 70
    projects:
      project_a: {needs: {wood: 2, glass: 1, gold: 2}, reward: 8}
      project_b: {needs: {clay: 2, stone: 4, gold: 1}, reward: 19}
      project_c: {needs: {clay: 1, stone: 3, gold: 1}, reward: 15}
      project_d: {needs: {clay: 2, glass: 1, gold: 4}, reward: 20}
      project_e: {needs: {clay: 4, iron: 1, gold: 3}, reward: 20}
