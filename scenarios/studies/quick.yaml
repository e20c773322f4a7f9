# The cheapest design that fills a report: six scenarios give intervals, and three games give each baseline every bucket.
agents: [sonnet, gpt5mini]
scenarios: traps
conditions:
  partner: [stable, shifting]
games: 6
baselines: [no-talk, transparent, transparent-joint, oracle]
baseline_games: 3
