id: hard09-012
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
      project_a: {needs: {wood: 4, iron: 1, gold: 1}, reward: 11}
      project_b: {needs: {clay: 3, glass: 4}, reward: 11}
      project_c: {needs: {stone: 3, gold: 2}, reward: 15}
      project_d: {needs: {wood: 2, stone: 1}, reward: 6}
      project_e: {needs: {iron: 3, gold: 3}, reward: 20}
  - budget: 70
    projects:
      project_a: {needs: {clay: 2, iron: 1}, reward: 5}
      project_b: {needs: {clay: 4, iron: 2}, reward: 10}
      project_c: {needs: {stone: 1, glass: 1, iron: 2}, reward: 8}
      project_d: {needs: {clay: 1, iron: 4}, reward: 19}
      project_e: {needs: {wood: 1, gold: 3}, reward: 13}
