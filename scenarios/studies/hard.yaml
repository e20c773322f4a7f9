# For agents that reach the ceiling of `quick`, at about its price. Each plays itself, and no announcement can be locked.
# The channel is clear, then short or lossy, then both. The baselines split the loss into arithmetic, hidden information and talk.
# A game has one round, like the oracle's task, so the money buys more scenarios.
agents: [sonnet, gpt5mini]
pairs: self
scenarios: hard
conditions:
  lock: false
  rounds: 1
  turns: 3
  words: [none, 12]
  drop: [0, 0.3]
games: 21
baselines: [no-talk, transparent, oracle]
