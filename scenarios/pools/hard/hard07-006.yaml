id: hard07-006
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
      project_a: {needs: {wood: 1, stone: 3, iron: 1}, reward: 10}
      project_b: {needs: {wood: 1, gold: 4}, reward: 15}
      project_c: {needs: {wood: 2, stone: 4, glass: 4}, reward: 25}
      project_d: {needs: {clay: 2, stone: 1, gold: 2}, reward: 10}
      project_e: {needs: {wood: 4, glass: 3}, reward: 9}
  - budget: 70
    projects:
      project_a: {needs: {clay: 1, stone: 2}, reward: 7}
      project_b: {needs: {stone: 2, gold: 2}, reward: 9}
      project_c: {needs: {wood: 2, glass: 3, gold: 4}, reward: 28}
      project_d: {needs: {glass: 3, iron: 3, gold: 3}, reward: 21}
      project_e: {needs: {wood: 3, iron: 2, gold: 1}, reward: 14}
