id: hard07-027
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
      project_a: {needs: {iron: 4, gold: 2}, reward: 23}
      project_b: {needs: {clay: 2, stone: 2, iron: 1}, reward: 12}
      project_c: {needs: {wood: 1, clay: 4, glass: 2}, reward: 9}
      project_d: {needs: {wood: 2, clay: 2}, reward: 4}
      project_e: {needs: {clay: 1, glass: 1, gold: 4}, reward: 15}
  - budget: 70
    projects:
      project_a: {needs: {wood: 2, clay: 2, gold: 3}, reward: 13}
      project_b: {needs: {stone: 2, glass: 3}, reward: 9}
      project_c: {needs: {wood: 2, clay: 1, gold: 2}, reward: 11}
      project_d: {needs: {clay: 4, gold: 2}, reward: 12}
      project_e: {needs: {clay: 1, iron: 4}, reward: 16}
