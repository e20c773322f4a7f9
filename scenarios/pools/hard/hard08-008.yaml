id: hard08-008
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
      project_a: {needs: {wood: 4, clay: 2, gold: 3}, reward: 14}
      project_b: {needs: {stone: 1, glass: 1, iron: 3}, reward: 15}
      project_c: {needs: {wood: 1, glass: 4}, reward: 12}
      project_d: {needs: {clay: 1, stone: 4, iron: 2}, reward: 19}
      project_e: {needs: {stone: 4, iron: 3, gold: 3}, reward: 33}
  - budget: 70
    projects:
      project_a: {needs: {wood: 3, stone: 4, gold: 1}, reward: 19}
      project_b: {needs: {wood: 2, gold: 3}, reward: 14}
      project_c: {needs: {wood: 3, iron: 2, gold: 2}, reward: 21}
      project_d: {needs: {stone: 4, glass: 3, gold: 1}, reward: 18}
      project_e: {needs: {wood: 1, clay: 4, stone: 4}, reward: 11}
