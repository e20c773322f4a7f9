id: hard09-005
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
      project_a: {needs: {stone: 1, iron: 4}, reward: 15}
      project_b: {needs: {clay: 1, stone: 4, gold: 1}, reward: 14}
      project_c: {needs: {wood: 4, clay: 4, gold: 1}, reward: 16}
      project_d: {needs: {stone: 3, glass: 3, iron: 2}, reward: 20}
      project_e: {needs: {glass: 2, gold: 4}, reward: 24}
  - budget: 70
    projects:
      project_a: {needs: {wood: 3, glass: 1, iron: 3}, reward: 13}
      project_b: {needs: {wood: 2, iron: 1}, reward: 7}
      project_c: {needs: {wood: 2, gold: 1}, reward: 5}
      project_d: {needs: {stone: 2, glass: 3, iron: 3}, reward: 25}
      project_e: {needs: {clay: 2, glass: 4}, reward: 10}
