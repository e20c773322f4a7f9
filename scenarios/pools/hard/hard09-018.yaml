id: hard09-018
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
      project_a: {needs: {clay: 2, glass: 4, iron: 3}, reward: 16}
      project_b: {needs: {stone: 2, glass: 2, gold: 4}, reward: 24}
      project_c: {needs: {wood: 4, iron: 4, gold: 2}, reward: 23}
      project_d: {needs: {stone: 3, iron: 3, gold: 3}, reward: 24}
      project_e: {needs: {stone: 4, iron: 1}, reward: 10}
  - budget: 70
    projects:
      project_a: {needs: {wood: 2, iron: 1}, reward: 6}
      project_b: {needs: {wood: 4, stone: 2, glass: 3}, reward: 18}
      project_c: {needs: {clay: 2, iron: 1}, reward: 5}
      project_d: {needs: {clay: 1, stone: 1, iron: 4}, reward: 13}
      project_e: {needs: {wood: 1, glass: 1, gold: 2}, reward: 8}
