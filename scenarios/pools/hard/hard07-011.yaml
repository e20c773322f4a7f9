id: hard07-011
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
      project_a: {needs: {glass: 4, gold: 1}, reward: 14}
      project_b: {needs: {clay: 1, stone: 3, iron: 1}, reward: 10}
      project_c: {needs: {wood: 4, clay: 2, glass: 3}, reward: 10}
      project_d: {needs: {clay: 1, glass: 1, iron: 3}, reward: 15}
      project_e: {needs: {glass: 2, iron: 3, gold: 4}, reward: 29}
  - budget: 70
    projects:
      project_a: {needs: {wood: 1, stone: 1, gold: 1}, reward: 5}
      project_b: {needs: {clay: 1, glass: 3, iron: 3}, reward: 21}
      project_c: {needs: {clay: 1, glass: 4, iron: 2}, reward: 18}
      project_d: {needs: {wood: 3, clay: 2, gold: 4}, reward: 16}
      project_e: {needs: {clay: 1, gold: 1}, reward: 6}
