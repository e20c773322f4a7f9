id: hard08-030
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
      project_a: {needs: {clay: 3, iron: 2, gold: 4}, reward: 25}
      project_b: {needs: {glass: 1, gold: 3}, reward: 15}
      project_c: {needs: {wood: 3, stone: 3, gold: 4}, reward: 22}
      project_d: {needs: {wood: 3, stone: 1, gold: 1}, reward: 10}
      project_e: {needs: {stone: 1, iron: 3, gold: 4}, reward: 19}
  - budget: 70
    projects:
      project_a: {needs: {wood: 4, clay: 3, glass: 3}, reward: 11}
      project_b: {needs: {clay: 1, glass: 1, gold: 4}, reward: 18}
      project_c: {needs: {wood: 1, stone: 3, iron: 3}, reward: 18}
      project_d: {needs: {wood: 1, clay: 3, glass: 4}, reward: 14}
      project_e: {needs: {clay: 1, glass: 4, gold: 2}, reward: 19}
