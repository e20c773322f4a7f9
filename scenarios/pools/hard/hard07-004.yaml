id: hard07-004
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
      project_a: {needs: {wood: 4, iron: 1}, reward: 8}
      project_b: {needs: {clay: 2, iron: 2}, reward: 11}
      project_c: {needs: {wood: 4, stone: 1, glass: 3}, reward: 18}
      project_d: {needs: {wood: 4, stone: 1}, reward: 7}
      project_e: {needs: {stone: 1, glass: 4, gold: 2}, reward: 18}
  - budget: 70
    projects:
      project_a: {needs: {stone: 4, glass: 1}, reward: 9}
      project_b: {needs: {wood: 4, clay: 2}, reward: 6}
      project_c: {needs: {stone: 1, iron: 2}, reward: 7}
      project_d: {needs: {clay: 4, iron: 3, gold: 3}, reward: 28}
      project_e: {needs: {wood: 4, iron: 3, gold: 2}, reward: 22}
