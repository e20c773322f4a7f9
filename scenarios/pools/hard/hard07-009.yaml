id: hard07-009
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
      project_a: {needs: {clay: 3, iron: 2, gold: 3}, reward: 19}
      project_b: {needs: {clay: 2, stone: 2, iron: 1}, reward: 10}
      project_c: {needs: {stone: 4, iron: 1}, reward: 16}
      project_d: {needs: {clay: 3, stone: 2, iron: 3}, reward: 19}
      project_e: {needs: {wood: 1, clay: 3, glass: 1}, reward: 5}
  - budget: 70
    projects:
      project_a: {needs: {stone: 2, iron: 1, gold: 4}, reward: 21}
      project_b: {needs: {clay: 1, iron: 4}, reward: 14}
      project_c: {needs: {stone: 3, iron: 1}, reward: 8}
      project_d: {needs: {wood: 1, stone: 2, glass: 3}, reward: 10}
      project_e: {needs: {glass: 2, gold: 2}, reward: 9}
