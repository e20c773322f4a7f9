id: hard08-001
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
      project_a: {needs: {clay: 3, glass: 1}, reward: 6}
      project_b: {needs: {wood: 4, gold: 2}, reward: 15}
      project_c: {needs: {stone: 3, glass: 3, iron: 3}, reward: 29}
      project_d: {needs: {glass: 3, gold: 3}, reward: 18}
      project_e: {needs: {glass: 1, gold: 3}, reward: 16}
  - budget: 70
    projects:
      project_a: {needs: {wood: 1, clay: 2, glass: 4}, reward: 13}
      project_b: {needs: {clay: 3, stone: 3, glass: 2}, reward: 18}
      project_c: {needs: {wood: 2, stone: 3, glass: 2}, reward: 18}
      project_d: {needs: {wood: 3, clay: 2, gold: 2}, reward: 14}
      project_e: {needs: {glass: 4, iron: 1}, reward: 11}
