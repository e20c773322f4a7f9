id: hard08-012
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
      project_a: {needs: {wood: 3, glass: 2, gold: 2}, reward: 16}
      project_b: {needs: {iron: 3, gold: 3}, reward: 18}
      project_c: {needs: {stone: 3, glass: 4, iron: 4}, reward: 29}
      project_d: {needs: {wood: 2, stone: 1, iron: 1}, reward: 7}
      project_e: {needs: {wood: 4, clay: 2, iron: 1}, reward: 12}
  - budget: 70
    projects:
      project_a: {needs: {stone: 1, glass: 3}, reward: 7}
      project_b: {needs: {clay: 3, stone: 2, iron: 4}, reward: 22}
      project_c: {needs: {wood: 4, glass: 2, iron: 2}, reward: 14}
      project_d: {needs: {clay: 1, glass: 4, gold: 1}, reward: 16}
      project_e: {needs: {clay: 2, stone: 1, glass: 1}, reward: 9}
