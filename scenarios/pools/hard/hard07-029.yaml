id: hard07-029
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
      project_a: {needs: {clay: 4, glass: 2, gold: 4}, reward: 28}
      project_b: {needs: {clay: 3, stone: 2, glass: 2}, reward: 9}
      project_c: {needs: {clay: 4, glass: 3, gold: 2}, reward: 18}
      project_d: {needs: {glass: 3, iron: 3}, reward: 14}
      project_e: {needs: {wood: 1, clay: 1, glass: 1}, reward: 4}
  - budget: 70
    projects:
      project_a: {needs: {wood: 2, glass: 4}, reward: 14}
      project_b: {needs: {wood: 3, glass: 3, iron: 3}, reward: 18}
      project_c: {needs: {clay: 4, glass: 3, gold: 2}, reward: 19}
      project_d: {needs: {clay: 2, stone: 3, iron: 4}, reward: 21}
      project_e: {needs: {wood: 4, glass: 2, iron: 4}, reward: 16}
