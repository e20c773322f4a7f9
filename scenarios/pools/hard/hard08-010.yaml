id: hard08-010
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
      project_a: {needs: {wood: 1, stone: 2, glass: 3}, reward: 13}
      project_b: {needs: {clay: 2, iron: 3}, reward: 13}
      project_c: {needs: {stone: 3, gold: 2}, reward: 12}
      project_d: {needs: {glass: 4, gold: 2}, reward: 18}
      project_e: {needs: {stone: 4, glass: 3, gold: 1}, reward: 23}
  - budget: 70
    projects:
      project_a: {needs: {stone: 1, glass: 4}, reward: 10}
      project_b: {needs: {wood: 1, clay: 2, glass: 3}, reward: 8}
      project_c: {needs: {clay: 3, stone: 3}, reward: 8}
      project_d: {needs: {wood: 2, glass: 1, gold: 3}, reward: 16}
      project_e: {needs: {clay: 2, iron: 4, gold: 3}, reward: 27}
