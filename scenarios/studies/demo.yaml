# Scripted agents, each with one planted fault. It takes seconds, needs no key and fills the report.
agents: [planner, splitter, anchorer, drifter]
scenarios: {pool: paper, mc: [0.5, 0.8, 1.0]}
conditions:
  partner: [stable, shifting]
repairs: [none, commit-check, restart]
games: 3
baselines: [no-talk, transparent, transparent-joint, oracle]
probes:
  sharded: {problems: 5, repeats: 2}
  evolving: {problems: 5, repeats: 1}
  explore: {tasks: [hill, tree], problems: 3, budget: 36}
