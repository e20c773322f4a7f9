id: hard08-018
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
      project_a: {needs: {wood: 4, stone: 1, glass: 2}, reward: 8}
      project_b: {needs: {stone: 3, glass: 2, gold: 4}, reward: 29}
      project_c: {needs: {wood: 3, glass: 3, gold: 4}, reward: 18}
      project_d: {needs: {wood: 4, glass: 4, iron: 4}, reward: 35}
      project_e: {needs: {clay: 2, iron: 1, gold: 2}, reward: 16}
  - budget: 70
    projects:
      project_a: {needs: {stone: 1, iron: 4}, reward: 18}
      project_b: {needs: {wood: 3, clay: 3, iron: 1}, reward: 12}
      project_c: {needs: {clay: 3, glass: 3, iron: 2}, reward: 17}
      project_d: {needs: {clay: 2, stone: 3}, reward: 10}
      project_e: {needs: {clay: 2, iron: 4, gold: 4}, reward: 39}
