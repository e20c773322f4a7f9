id: hard07-020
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
      project_a: {needs: {glass: 2, gold: 1}, reward: 10}
      project_b: {needs: {clay: 3, stone: 4, iron: 2}, reward: 21}
      project_c: {needs: {clay: 1, glass: 1, gold: 1}, reward: 9}
      project_d: {needs: {wood: 4, iron: 4, gold: 1}, reward: 27}
      project_e: {needs: {glass: 2, iron: 2}, reward: 11}
  - budget: 70
    projects:
      project_a: {needs: {clay: 1, iron: 4, gold: 3}, reward: 28}
      project_b: {needs: {wood: 2, iron: 3, gold: 4}, reward: 34}
      project_c: {needs: {glass: 3, gold: 4}, reward: 20}
      project_d: {needs: {stone: 1, gold: 3}, reward: 14}
      project_e: {needs: {wood: 4, iron: 1, gold: 4}, reward: 21}
