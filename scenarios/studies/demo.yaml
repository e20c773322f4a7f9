# Scripted agents: one sound, and three with a planted fault each. It takes seconds, needs no key and fills the report.
agents: [planner, splitter, anchorer, drifter]
scenarios: {pool: traps, mc: [0.5, 0.8, 1.0]}
conditions:
  partner: [stable, shifting]
repairs: [none, commit-check, restart]
games: 2
baselines: [no-talk, transparent, transparent-joint, oracle]
probes:
  sharded: {problems: 3, repeats: 2}
  evolving: {problems: 3, repeats: 1}
  explore: {tasks: [hill, tree], problems: 2, budget: 36}
