id: hard07-007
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
      project_a: {needs: {stone: 4, iron: 4, gold: 2}, reward: 39}
      project_b: {needs: {stone: 1, iron: 3, gold: 4}, reward: 21}
      project_c: {needs: {clay: 2, iron: 3}, reward: 16}
      project_d: {needs: {clay: 4, stone: 4, gold: 1}, reward: 21}
      project_e: {needs: {wood: 2, glass: 4, gold: 1}, reward: 13}
  - budget: 70
    projects:
      project_a: {needs: {stone: 4, glass: 2, iron: 4}, reward: 23}
      project_b: {needs: {glass: 1, iron: 4, gold: 2}, reward: 30}
      project_c: {needs: {clay: 1, glass: 4, gold: 4}, reward: 29}
      project_d: {needs: {clay: 2, glass: 4, iron: 1}, reward: 17}
      project_e: {needs: {wood: 4, clay: 3, iron: 1}, reward: 13}
