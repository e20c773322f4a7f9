id: hard09-021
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
      project_a: {needs: {wood: 3, stone: 4, iron: 2}, reward: 18}
      project_b: {needs: {wood: 2, stone: 2, iron: 4}, reward: 16}
      project_c: {needs: {wood: 4, clay: 2, iron: 3}, reward: 20}
      project_d: {needs: {wood: 2, stone: 4, iron: 1}, reward: 11}
      project_e: {needs: {glass: 1, gold: 4}, reward: 16}
  - budget: 70
    projects:
      project_a: {needs: {stone: 4, glass: 3}, reward: 14}
      project_b: {needs: {clay: 3, stone: 1, gold: 1}, reward: 10}
      project_c: {needs: {wood: 1, iron: 4}, reward: 11}
      project_d: {needs: {wood: 1, gold: 1}, reward: 6}
      project_e: {needs: {stone: 3, gold: 2}, reward: 16}
