id: hard07-010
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
      project_a: {needs: {clay: 1, iron: 4}, reward: 13}
      project_b: {needs: {glass: 4, iron: 4, gold: 4}, reward: 29}
      project_c: {needs: {glass: 3, iron: 3}, reward: 21}
      project_d: {needs: {wood: 4, clay: 3, gold: 1}, reward: 8}
      project_e: {needs: {stone: 4, glass: 2}, reward: 18}
  - budget: 70
    projects:
      project_a: {needs: {stone: 3, glass: 4, iron: 3}, reward: 33}
      project_b: {needs: {wood: 2, stone: 4, gold: 1}, reward: 18}
      project_c: {needs: {stone: 2, glass: 1}, reward: 5}
      project_d: {needs: {wood: 4, glass: 2, iron: 4}, reward: 23}
      project_e: {needs: {clay: 4, stone: 3}, reward: 11}
