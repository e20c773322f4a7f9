id: hard08-005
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
      project_a: {needs: {wood: 4, stone: 2, glass: 4}, reward: 20}
      project_b: {needs: {wood: 4, gold: 2}, reward: 10}
      project_c: {needs: {clay: 1, gold: 1}, reward: 5}
      project_d: {needs: {wood: 2, stone: 3, gold: 3}, reward: 18}
      project_e: {needs: {wood: 3, iron: 1, gold: 1}, reward: 9}
  - budget: 70
    projects:
      project_a: {needs: {clay: 2, gold: 4}, reward: 20}
      project_b: {needs: {clay: 1, stone: 2, glass: 4}, reward: 18}
      project_c: {needs: {wood: 2, iron: 3}, reward: 15}
      project_d: {needs: {wood: 1, clay: 2}, reward: 4}
      project_e: {needs: {clay: 4, stone: 4, glass: 4}, reward: 23}
