# One agent against fixed scripted partners, for `negotiate check`. Name yours with --agents.
# With fewer than about 80 games, even equal scores in every one could not rule out a drop of 5%.
agents: [planner]
partners: [planner, splitter, anchorer]
scenarios: traps
games: 30
