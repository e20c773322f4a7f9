id: hard08-009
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
      project_a: {needs: {wood: 3, glass: 3, gold: 3}, reward: 22}
      project_b: {needs: {wood: 3, clay: 1, glass: 2}, reward: 7}
      project_c: {needs: {wood: 2, clay: 2}, reward: 6}
      project_d: {needs: {wood: 4, stone: 2, glass: 2}, reward: 18}
      project_e: {needs: {clay: 4, glass: 2, iron: 2}, reward: 19}
  - budget: 70
    projects:
      project_a: {needs: {clay: 1, stone: 3, glass: 2}, reward: 16}
      project_b: {needs: {wood: 3, iron: 3, gold: 2}, reward: 16}
      project_c: {needs: {glass: 3, gold: 4}, reward: 25}
      project_d: {needs: {stone: 1, glass: 2}, reward: 8}
      project_e: {needs: {stone: 3, gold: 2}, reward: 12}
