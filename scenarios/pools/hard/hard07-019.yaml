id: hard07-019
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
      project_a: {needs: {stone: 1, glass: 4}, reward: 9}
      project_b: {needs: {clay: 2, stone: 3, gold: 1}, reward: 16}
      project_c: {needs: {clay: 3, glass: 1}, reward: 5}
      project_d: {needs: {wood: 1, glass: 1, gold: 1}, reward: 5}
      project_e: {needs: {glass: 4, iron: 2, gold: 2}, reward: 16}
  - budget: 70
    projects:
      project_a: {needs: {clay: 3, glass: 1, gold: 3}, reward: 13}
      project_b: {needs: {clay: 2, stone: 1}, reward: 4}
      project_c: {needs: {clay: 2, stone: 2, gold: 1}, reward: 9}
      project_d: {needs: {wood: 4, stone: 2}, reward: 8}
      project_e: {needs: {clay: 4, stone: 1, iron: 1}, reward: 9}
