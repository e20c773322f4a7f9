# Scripted agents, each with one planted fault. It takes seconds and needs no key.
agents: [planner, splitter, anchorer, drifter]
scenarios: {pool: paper, mc: [0.5, 0.8, 1.0]}
conditions:
  partner: [stable, shifting]
repairs: [none, commit-check]
games: 4
baselines: [no-talk, transparent, transparent-joint, oracle]
