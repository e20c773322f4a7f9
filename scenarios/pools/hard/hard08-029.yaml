id: hard08-029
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
      project_a: {needs: {wood: 2, clay: 4, glass: 3}, reward: 12}
      project_b: {needs: {glass: 2, iron: 4}, reward: 15}
      project_c: {needs: {glass: 1, gold: 1}, reward: 6}
      project_d: {needs: {stone: 1, gold: 4}, reward: 12}
      project_e: {needs: {stone: 1, iron: 1, gold: 1}, reward: 9}
  - budget: 70
    projects:
      project_a: {needs: {wood: 4, clay: 1, iron: 2}, reward: 9}
      project_b: {needs: {wood: 2, glass: 4, gold: 3}, reward: 27}
      project_c: {needs: {iron: 4, gold: 1}, reward: 13}
      project_d: {needs: {wood: 1, stone: 2, glass: 3}, reward: 14}
      project_e: {needs: {wood: 2, glass: 2, gold: 4}, reward: 15}
