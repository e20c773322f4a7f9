id: hard08-002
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
      project_a: {needs: {stone: 4, glass: 2}, reward: 18}
      project_b: {needs: {stone: 3, glass: 1}, reward: 9}
      project_c: {needs: {wood: 4, stone: 2, iron: 3}, reward: 15}
      project_d: {needs: {wood: 3, stone: 4, gold: 2}, reward: 23}
      project_e: {needs: {clay: 3, stone: 2}, reward: 10}
  - budget: 70
    projects:
      project_a: {needs: {clay: 3, stone: 3}, reward: 13}
      project_b: {needs: {wood: 3, clay: 1, iron: 2}, reward: 8}
      project_c: {needs: {glass: 4, iron: 3}, reward: 19}
      project_d: {needs: {wood: 4, stone: 4, gold: 2}, reward: 25}
      project_e: {needs: {wood: 1, iron: 1, gold: 3}, reward: 16}
