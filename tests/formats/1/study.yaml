name: stored
agents: [mock]
partners: [drifter]
scenarios: [scenario.yaml, {pool: paper, mc: 0.8}]
conditions: {rounds: 2, turns: 2}
repairs: [none, [commit-check, partner-notes, structured-plan, threads=2]]
games: 1
seed: 3
baselines: [no-talk, oracle]
