id: hard07-028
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
      project_a: {needs: {iron: 3, gold: 4}, reward: 29}
      project_b: {needs: {clay: 4, glass: 2, iron: 2}, reward: 20}
      project_c: {needs: {wood: 1, stone: 3}, reward: 9}
      project_d: {needs: {clay: 3, iron: 2}, reward: 13}
      project_e: {needs: {clay: 3, gold: 3}, reward: 16}
  - budget: 70
    projects:
      project_a: {needs: {clay: 3, stone: 3, glass: 4}, reward: 14}
      project_b: {needs: {stone: 1, iron: 2}, reward: 11}
      project_c: {needs: {wood: 4, clay: 2}, reward: 6}
      project_d: {needs: {clay: 2, iron: 2, gold: 1}, reward: 16}
      project_e: {needs: {clay: 3, iron: 2}, reward: 11}
