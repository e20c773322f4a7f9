id: hard08-004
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
      project_a: {needs: {glass: 2, iron: 4, gold: 1}, reward: 25}
      project_b: {needs: {clay: 4, gold: 1}, reward: 10}
      project_c: {needs: {wood: 3, stone: 4, glass: 4}, reward: 27}
      project_d: {needs: {clay: 3, glass: 4, gold: 3}, reward: 23}
      project_e: {needs: {glass: 4, iron: 4}, reward: 22}
  - budget: 70
    projects:
      project_a: {needs: {wood: 3, stone: 4, gold: 3}, reward: 26}
      project_b: {needs: {clay: 3, stone: 3, gold: 2}, reward: 21}
      project_c: {needs: {clay: 1, glass: 1, gold: 4}, reward: 12}
      project_d: {needs: {wood: 1, glass: 1}, reward: 3}
      project_e: {needs: {clay: 4, glass: 2, iron: 3}, reward: 17}
