id: hard09-007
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
      project_a: {needs: {stone: 3, gold: 1}, reward: 12}
      project_b: {needs: {clay: 2, gold: 3}, reward: 14}
      project_c: {needs: {stone: 4, glass: 3, gold: 2}, reward: 30}
      project_d: {needs: {clay: 4, stone: 4, gold: 3}, reward: 17}
      project_e: {needs: {wood: 2, clay: 4, iron: 3}, reward: 18}
  - budget: 70
    projects:
      project_a: {needs: {stone: 2, iron: 4, gold: 3}, reward: 28}
      project_b: {needs: {wood: 1, clay: 4, iron: 2}, reward: 14}
      project_c: {needs: {wood: 3, iron: 3, gold: 2}, reward: 24}
      project_d: {needs: {glass: 2, iron: 2}, reward: 10}
      project_e: {needs: {wood: 2, stone: 3, gold: 4}, reward: 17}
