id: hard07-018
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
      project_a: {needs: {stone: 1, iron: 4}, reward: 20}
      project_b: {needs: {wood: 3, clay: 3, gold: 2}, reward: 10}
      project_c: {needs: {stone: 3, gold: 3}, reward: 21}
      project_d: {needs: {clay: 1, stone: 2, gold: 3}, reward: 15}
      project_e: {needs: {stone: 2, glass: 3, iron: 4}, reward: 20}
  - budget: 70
    projects:
      project_a: {needs: {wood: 4, glass: 3, gold: 1}, reward: 14}
      project_b: {needs: {glass: 4, gold: 4}, reward: 26}
      project_c: {needs: {stone: 2, iron: 3}, reward: 14}
      project_d: {needs: {clay: 4, gold: 2}, reward: 15}
      project_e: {needs: {glass: 2, iron: 3}, reward: 11}
