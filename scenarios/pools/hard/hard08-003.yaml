id: hard08-003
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
      project_a: {needs: {wood: 3, glass: 4, gold: 2}, reward: 15}
      project_b: {needs: {stone: 4, iron: 4, gold: 4}, reward: 31}
      project_c: {needs: {stone: 3, glass: 3, iron: 1}, reward: 16}
      project_d: {needs: {wood: 1, clay: 3, iron: 1}, reward: 6}
      project_e: {needs: {stone: 4, glass: 4}, reward: 18}
  - budget: 70
    projects:
      project_a: {needs: {glass: 1, iron: 2}, reward: 9}
      project_b: {needs: {clay: 2, stone: 3}, reward: 7}
      project_c: {needs: {wood: 2, stone: 1, glass: 3}, reward: 10}
      project_d: {needs: {wood: 2, glass: 4, gold: 1}, reward: 17}
      project_e: {needs: {wood: 1, glass: 3, iron: 1}, reward: 8}
