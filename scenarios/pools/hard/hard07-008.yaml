id: hard07-008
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
      project_a: {needs: {iron: 2, gold: 2}, reward: 15}
      project_b: {needs: {glass: 4, gold: 3}, reward: 15}
      project_c: {needs: {clay: 2, glass: 3, gold: 2}, reward: 18}
      project_d: {needs: {wood: 3, glass: 4, iron: 3}, reward: 21}
      project_e: {needs: {stone: 2, glass: 2, gold: 4}, reward: 23}
  - budget: 70
    projects:
      project_a: {needs: {wood: 4, clay: 3, iron: 2}, reward: 12}
      project_b: {needs: {wood: 4, iron: 1}, reward: 9}
      project_c: {needs: {wood: 1, stone: 1, glass: 4}, reward: 11}
      project_d: {needs: {wood: 4, iron: 2, gold: 3}, reward: 23}
      project_e: {needs: {wood: 1, gold: 4}, reward: 16}
