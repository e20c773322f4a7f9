id: hard07-012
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
      project_a: {needs: {wood: 2, iron: 1}, reward: 6}
      project_b: {needs: {clay: 2, stone: 1}, reward: 5}
      project_c: {needs: {stone: 3, glass: 4, gold: 1}, reward: 24}
      project_d: {needs: {stone: 1, iron: 3}, reward: 11}
      project_e: {needs: {wood: 3, stone: 3, iron: 1}, reward: 10}
  - budget: 70
    projects:
      project_a: {needs: {stone: 1, glass: 2, iron: 1}, reward: 13}
      project_b: {needs: {clay: 3, stone: 3, gold: 1}, reward: 10}
      project_c: {needs: {wood: 4, clay: 1, stone: 3}, reward: 13}
      project_d: {needs: {clay: 2, stone: 3}, reward: 11}
      project_e: {needs: {clay: 1, stone: 4, iron: 3}, reward: 21}
