id: hard07-023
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
      project_a: {needs: {clay: 1, stone: 4, iron: 3}, reward: 20}
      project_b: {needs: {wood: 3, glass: 4, gold: 1}, reward: 20}
      project_c: {needs: {wood: 3, iron: 3, gold: 4}, reward: 33}
      project_d: {needs: {wood: 4, iron: 1}, reward: 8}
      project_e: {needs: {wood: 3, clay: 1, iron: 2}, reward: 14}
  - budget: 70
    projects:
      project_a: {needs: {clay: 3, stone: 1, gold: 2}, reward: 10}
      project_b: {needs: {wood: 2, iron: 4}, reward: 15}
      project_c: {needs: {wood: 4, stone: 3, gold: 3}, reward: 25}
      project_d: {needs: {wood: 3, stone: 1, gold: 1}, reward: 12}
      project_e: {needs: {glass: 2, gold: 3}, reward: 15}
