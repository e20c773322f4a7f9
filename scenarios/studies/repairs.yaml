# Each repair against none, on the same games. Name your models with --agents.
agents: [drifter, anchorer]
scenarios: traps
repairs:
  - none
  - commit-check
  - structured-plan
  - partner-notes
  - recap
  - snowball
  - mediator
  - restart
  - summary
  - threads
  - share-projects
  - theory-of-mind
games: 12
