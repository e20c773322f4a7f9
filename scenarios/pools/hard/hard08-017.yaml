id: hard08-017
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
      project_a: {needs: {stone: 4, glass: 1, iron: 2}, reward: 14}
      project_b: {needs: {clay: 4, iron: 4}, reward: 13}
      project_c: {needs: {clay: 2, stone: 3, gold: 3}, reward: 14}
      project_d: {needs: {stone: 1, iron: 3, gold: 3}, reward: 26}
      project_e: {needs: {wood: 3, iron: 1, gold: 4}, reward: 16}
  - budget: 70
    projects:
      project_a: {needs: {wood: 4, glass: 1, iron: 3}, reward: 21}
      project_b: {needs: {wood: 2, stone: 3, glass: 2}, reward: 10}
      project_c: {needs: {clay: 1, iron: 4, gold: 3}, reward: 25}
      project_d: {needs: {wood: 2, iron: 3, gold: 3}, reward: 21}
      project_e: {needs: {iron: 4, gold: 4}, reward: 26}
