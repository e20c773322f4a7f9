id: hard07-003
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
      project_a: {needs: {wood: 3, clay: 2, glass: 4}, reward: 13}
      project_b: {needs: {glass: 1, gold: 4}, reward: 20}
      project_c: {needs: {clay: 2, glass: 1, iron: 1}, reward: 9}
      project_d: {needs: {stone: 2, glass: 1, iron: 3}, reward: 14}
      project_e: {needs: {glass: 1, iron: 3, gold: 2}, reward: 17}
  - budget: 70
    projects:
      project_a: {needs: {iron: 4, gold: 2}, reward: 21}
      project_b: {needs: {clay: 1, iron: 1, gold: 1}, reward: 6}
      project_c: {needs: {stone: 4, iron: 2}, reward: 15}
      project_d: {needs: {clay: 3, glass: 3, iron: 1}, reward: 15}
      project_e: {needs: {wood: 4, glass: 3, gold: 1}, reward: 19}
