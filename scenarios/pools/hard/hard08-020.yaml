id: hard08-020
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
      project_a: {needs: {clay: 1, stone: 4, iron: 3}, reward: 22}
      project_b: {needs: {clay: 3, stone: 1, glass: 1}, reward: 7}
      project_c: {needs: {clay: 3, gold: 2}, reward: 13}
      project_d: {needs: {wood: 4, clay: 2}, reward: 8}
      project_e: {needs: {wood: 3, clay: 3, gold: 4}, reward: 24}
  - budget: 70
    projects:
      project_a: {needs: {stone: 3, iron: 4, gold: 3}, reward: 24}
      project_b: {needs: {glass: 1, gold: 3}, reward: 10}
      project_c: {needs: {clay: 1, gold: 2}, reward: 10}
      project_d: {needs: {wood: 2, gold: 1}, reward: 7}
      project_e: {needs: {wood: 2, clay: 1}, reward: 3}
