id: hard08-007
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
      project_a: {needs: {wood: 1, iron: 1, gold: 1}, reward: 8}
      project_b: {needs: {clay: 1, stone: 2, iron: 4}, reward: 20}
      project_c: {needs: {wood: 3, stone: 3, glass: 1}, reward: 10}
      project_d: {needs: {clay: 3, glass: 3, iron: 2}, reward: 18}
      project_e: {needs: {wood: 1, gold: 1}, reward: 4}
  - budget: 70
    projects:
      project_a: {needs: {wood: 1, clay: 1, gold: 1}, reward: 6}
      project_b: {needs: {clay: 3, iron: 2}, reward: 13}
      project_c: {needs: {clay: 1, glass: 2}, reward: 6}
      project_d: {needs: {clay: 4, glass: 4, iron: 2}, reward: 19}
      project_e: {needs: {stone: 4, gold: 3}, reward: 16}
