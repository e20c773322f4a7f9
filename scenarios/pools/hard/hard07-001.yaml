id: hard07-001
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
      project_a: {needs: {clay: 2, glass: 4, gold: 1}, reward: 15}
      project_b: {needs: {clay: 3, glass: 1, iron: 3}, reward: 14}
      project_c: {needs: {wood: 1, glass: 4, gold: 4}, reward: 26}
      project_d: {needs: {wood: 3, glass: 1}, reward: 4}
      project_e: {needs: {wood: 2, clay: 4, stone: 4}, reward: 16}
  - budget: 70
    projects:
      project_a: {needs: {wood: 2, clay: 3, glass: 1}, reward: 8}
      project_b: {needs: {iron: 1, gold: 1}, reward: 9}
      project_c: {needs: {stone: 3, glass: 2, gold: 4}, reward: 23}
      project_d: {needs: {stone: 3, glass: 2, gold: 3}, reward: 18}
      project_e: {needs: {clay: 2, stone: 3}, reward: 8}
