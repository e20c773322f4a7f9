id: hard09-030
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
      project_a: {needs: {wood: 3, gold: 2}, reward: 13}
      project_b: {needs: {wood: 3, clay: 4, glass: 3}, reward: 19}
      project_c: {needs: {glass: 3, iron: 4, gold: 4}, reward: 26}
      project_d: {needs: {stone: 1, gold: 4}, reward: 15}
      project_e: {needs: {wood: 1, stone: 4}, reward: 10}
  - budget: 70
    projects:
      project_a: {needs: {stone: 1, glass: 3, iron: 1}, reward: 11}
      project_b: {needs: {wood: 2, iron: 3}, reward: 16}
      project_c: {needs: {wood: 4, stone: 2, gold: 3}, reward: 18}
      project_d: {needs: {clay: 2, gold: 4}, reward: 14}
      project_e: {needs: {stone: 4, iron: 1, gold: 2}, reward: 18}
