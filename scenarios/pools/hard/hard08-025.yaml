id: hard08-025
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
      project_a: {needs: {wood: 4, gold: 1}, reward: 8}
      project_b: {needs: {clay: 4, stone: 4}, reward: 14}
      project_c: {needs: {clay: 1, glass: 3, gold: 3}, reward: 22}
      project_d: {needs: {glass: 3, iron: 4, gold: 4}, reward: 25}
      project_e: {needs: {wood: 2, stone: 1, gold: 3}, reward: 15}
  - budget: 70
    projects:
      project_a: {needs: {stone: 3, glass: 4, iron: 3}, reward: 31}
      project_b: {needs: {clay: 3, iron: 3, gold: 1}, reward: 18}
      project_c: {needs: {wood: 1, glass: 3, iron: 4}, reward: 25}
      project_d: {needs: {wood: 3, clay: 3, gold: 3}, reward: 21}
      project_e: {needs: {wood: 4, gold: 2}, reward: 14}
