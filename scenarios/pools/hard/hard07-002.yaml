id: hard07-002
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
      project_a: {needs: {clay: 1, iron: 3}, reward: 12}
      project_b: {needs: {stone: 1, gold: 1}, reward: 6}
      project_c: {needs: {wood: 3, stone: 4, gold: 4}, reward: 29}
      project_d: {needs: {wood: 4, iron: 3}, reward: 12}
      project_e: {needs: {stone: 4, glass: 1, iron: 2}, reward: 21}
  - budget: 70
    projects:
      project_a: {needs: {wood: 1, clay: 4, gold: 4}, reward: 23}
      project_b: {needs: {clay: 2, glass: 1, iron: 2}, reward: 8}
      project_c: {needs: {stone: 1, iron: 4, gold: 2}, reward: 23}
      project_d: {needs: {wood: 1, stone: 4, iron: 3}, reward: 15}
      project_e: {needs: {stone: 4, iron: 4, gold: 4}, reward: 26}
