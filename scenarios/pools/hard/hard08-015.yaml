id: hard08-015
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
      project_a: {needs: {wood: 2, glass: 3}, reward: 11}
      project_b: {needs: {wood: 4, clay: 3, glass: 3}, reward: 15}
      project_c: {needs: {clay: 1, iron: 1}, reward: 4}
      project_d: {needs: {wood: 2, clay: 4, gold: 2}, reward: 12}
      project_e: {needs: {wood: 3, stone: 4, glass: 1}, reward: 18}
  - budget: 70
    projects:
      project_a: {needs: {clay: 2, stone: 1}, reward: 5}
      project_b: {needs: {clay: 4, glass: 2}, reward: 8}
      project_c: {needs: {wood: 1, clay: 4, stone: 1}, reward: 10}
      project_d: {needs: {stone: 3, iron: 1, gold: 4}, reward: 30}
      project_e: {needs: {wood: 2, stone: 4, gold: 3}, reward: 24}
