id: hard08-024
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
      project_a: {needs: {clay: 2, glass: 1, iron: 2}, reward: 12}
      project_b: {needs: {clay: 4, iron: 4, gold: 1}, reward: 23}
      project_c: {needs: {wood: 1, clay: 2, glass: 2}, reward: 9}
      project_d: {needs: {wood: 3, stone: 1, iron: 4}, reward: 25}
      project_e: {needs: {clay: 3, gold: 3}, reward: 10}
  - budget: 70
    projects:
      project_a: {needs: {wood: 2, clay: 1, gold: 1}, reward: 7}
      project_b: {needs: {glass: 3, iron: 1}, reward: 11}
      project_c: {needs: {glass: 2, gold: 3}, reward: 13}
      project_d: {needs: {stone: 1, glass: 4, gold: 3}, reward: 20}
      project_e: {needs: {wood: 2, clay: 2, stone: 3}, reward: 13}
