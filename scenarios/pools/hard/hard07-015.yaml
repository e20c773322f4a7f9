id: hard07-015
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
      project_a: {needs: {clay: 3, stone: 1}, reward: 4}
      project_b: {needs: {wood: 3, stone: 4, gold: 4}, reward: 20}
      project_c: {needs: {wood: 2, iron: 2, gold: 1}, reward: 15}
      project_d: {needs: {wood: 4, glass: 1}, reward: 9}
      project_e: {needs: {wood: 1, clay: 3}, reward: 5}
  - budget: 70
    projects:
      project_a: {needs: {clay: 3, iron: 2}, reward: 12}
      project_b: {needs: {iron: 4, gold: 3}, reward: 21}
      project_c: {needs: {wood: 4, glass: 1}, reward: 7}
      project_d: {needs: {glass: 4, iron: 3, gold: 3}, reward: 27}
      project_e: {needs: {wood: 2, stone: 4, glass: 4}, reward: 15}
