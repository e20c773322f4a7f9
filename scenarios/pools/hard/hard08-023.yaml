id: hard08-023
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
      project_a: {needs: {glass: 1, gold: 3}, reward: 11}
      project_b: {needs: {wood: 1, glass: 4, iron: 3}, reward: 21}
      project_c: {needs: {wood: 3, glass: 3, gold: 3}, reward: 24}
      project_d: {needs: {stone: 4, glass: 3, gold: 2}, reward: 26}
      project_e: {needs: {clay: 1, iron: 3, gold: 2}, reward: 17}
  - budget: 70
    projects:
      project_a: {needs: {clay: 1, iron: 1}, reward: 6}
      project_b: {needs: {stone: 2, glass: 3, iron: 2}, reward: 18}
      project_c: {needs: {stone: 3, glass: 2, iron: 3}, reward: 18}
      project_d: {needs: {clay: 4, glass: 3, gold: 4}, reward: 28}
      project_e: {needs: {wood: 2, iron: 2}, reward: 12}
