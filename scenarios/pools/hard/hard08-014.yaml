id: hard08-014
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
      project_a: {needs: {stone: 2, iron: 3}, reward: 15}
      project_b: {needs: {clay: 4, stone: 4, iron: 4}, reward: 27}
      project_c: {needs: {stone: 2, iron: 4}, reward: 22}
      project_d: {needs: {wood: 2, stone: 2, gold: 1}, reward: 11}
      project_e: {needs: {stone: 1, glass: 4, gold: 2}, reward: 24}
  - budget: 70
    projects:
      project_a: {needs: {wood: 1, stone: 4, iron: 2}, reward: 16}
      project_b: {needs: {clay: 2, glass: 3, gold: 3}, reward: 18}
      project_c: {needs: {stone: 3, iron: 2}, reward: 18}
      project_d: {needs: {wood: 2, glass: 1, iron: 1}, reward: 10}
      project_e: {needs: {clay: 3, iron: 2}, reward: 12}
