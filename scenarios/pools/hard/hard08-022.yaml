id: hard08-022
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
      project_a: {needs: {wood: 2, stone: 1, iron: 1}, reward: 6}
      project_b: {needs: {stone: 4, glass: 1}, reward: 13}
      project_c: {needs: {clay: 4, stone: 3, iron: 1}, reward: 14}
      project_d: {needs: {wood: 4, glass: 1, iron: 2}, reward: 11}
      project_e: {needs: {clay: 3, gold: 1}, reward: 7}
  - budget: 70
    projects:
      project_a: {needs: {clay: 1, stone: 2, glass: 2}, reward: 12}
      project_b: {needs: {clay: 3, iron: 1, gold: 1}, reward: 11}
      project_c: {needs: {wood: 3, gold: 2}, reward: 11}
      project_d: {needs: {clay: 1, glass: 3, iron: 1}, reward: 9}
      project_e: {needs: {iron: 2, gold: 4}, reward: 15}
