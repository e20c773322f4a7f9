id: hard09-017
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
      project_a: {needs: {clay: 1, glass: 4, gold: 2}, reward: 22}
      project_b: {needs: {wood: 1, glass: 2}, reward: 5}
      project_c: {needs: {wood: 3, clay: 1, glass: 1}, reward: 8}
      project_d: {needs: {clay: 3, iron: 3}, reward: 14}
      project_e: {needs: {stone: 2, glass: 2}, reward: 10}
  - budget: 70
    projects:
      project_a: {needs: {wood: 4, clay: 1, gold: 4}, reward: 14}
      project_b: {needs: {wood: 1, stone: 4, gold: 3}, reward: 26}
      project_c: {needs: {stone: 4, glass: 2, iron: 2}, reward: 25}
      project_d: {needs: {glass: 1, gold: 3}, reward: 10}
      project_e: {needs: {wood: 3, stone: 2}, reward: 9}
