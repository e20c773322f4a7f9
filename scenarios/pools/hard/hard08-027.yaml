id: hard08-027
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
      project_a: {needs: {clay: 2, glass: 4, iron: 2}, reward: 17}
      project_b: {needs: {stone: 4, glass: 4, iron: 2}, reward: 21}
      project_c: {needs: {stone: 3, gold: 3}, reward: 19}
      project_d: {needs: {wood: 2, stone: 4}, reward: 14}
      project_e: {needs: {wood: 2, clay: 2, gold: 3}, reward: 16}
  - budget: 70
    projects:
      project_a: {needs: {clay: 2, gold: 1}, reward: 5}
      project_b: {needs: {wood: 3, glass: 3, iron: 3}, reward: 16}
      project_c: {needs: {stone: 4, iron: 1}, reward: 12}
      project_d: {needs: {wood: 1, stone: 3, glass: 3}, reward: 13}
      project_e: {needs: {stone: 4, glass: 1}, reward: 14}
