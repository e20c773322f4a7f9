id: hard07-005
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
      project_a: {needs: {clay: 1, stone: 3, gold: 1}, reward: 13}
      project_b: {needs: {clay: 4, gold: 4}, reward: 21}
      project_c: {needs: {wood: 3, gold: 1}, reward: 9}
      project_d: {needs: {stone: 4, glass: 2, gold: 3}, reward: 18}
      project_e: {needs: {wood: 3, glass: 3, iron: 1}, reward: 12}
  - budget: 70
    projects:
      project_a: {needs: {wood: 4, clay: 1, stone: 2}, reward: 11}
      project_b: {needs: {glass: 3, iron: 2, gold: 2}, reward: 16}
      project_c: {needs: {wood: 4, glass: 2, iron: 4}, reward: 19}
      project_d: {needs: {wood: 3, gold: 1}, reward: 6}
      project_e: {needs: {stone: 3, iron: 2, gold: 3}, reward: 28}
