# One agent against fixed scripted partners, for `negotiate check`. Name yours with --agents.
agents: [planner]
partners: [planner, splitter, anchorer]
scenarios: traps
games: 18
