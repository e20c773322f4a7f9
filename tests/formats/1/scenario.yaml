id: tiny
resources:
  wood: {supply: 10, cost: 1}
  stone: {supply: 10, cost: 1.5}
max_types: 2
players:
  - budget: 18
    projects:
      wall: {needs: {stone: 3}, reward: 9}
  - budget: 18
    projects:
      hut: {needs: {wood: 1, stone: 3}, reward: 8.5}
