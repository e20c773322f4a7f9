id: hard08-019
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
      project_a: {needs: {wood: 4, glass: 3, iron: 1}, reward: 15}
      project_b: {needs: {stone: 3, glass: 3, gold: 3}, reward: 31}
      project_c: {needs: {wood: 1, clay: 4, stone: 4}, reward: 12}
      project_d: {needs: {wood: 1, clay: 3, stone: 1}, reward: 9}
      project_e: {needs: {stone: 3, iron: 4, gold: 2}, reward: 27}
  - budget: 70
    projects:
      project_a: {needs: {clay: 1, iron: 1, gold: 1}, reward: 7}
      project_b: {needs: {clay: 3, glass: 1}, reward: 6}
      project_c: {needs: {stone: 2, glass: 3}, reward: 9}
      project_d: {needs: {wood: 3, clay: 3}, reward: 6}
      project_e: {needs: {wood: 4, glass: 1, gold: 4}, reward: 18}
