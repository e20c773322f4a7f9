id: hard07-025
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
      project_a: {needs: {wood: 3, gold: 3}, reward: 10}
      project_b: {needs: {glass: 3, iron: 1, gold: 3}, reward: 26}
      project_c: {needs: {clay: 1, stone: 1, iron: 3}, reward: 11}
      project_d: {needs: {stone: 3, iron: 3, gold: 2}, reward: 23}
      project_e: {needs: {glass: 4, gold: 3}, reward: 14}
  - budget: 70
    projects:
      project_a: {needs: {clay: 4, glass: 2, iron: 3}, reward: 21}
      project_b: {needs: {clay: 4, stone: 4, iron: 2}, reward: 21}
      project_c: {needs: {clay: 2, iron: 3}, reward: 16}
      project_d: {needs: {stone: 3, iron: 4}, reward: 23}
      project_e: {needs: {wood: 3, gold: 3}, reward: 16}
