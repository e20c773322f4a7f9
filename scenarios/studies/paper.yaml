# The 720-game design of Yao, Zou and Hawkins (arXiv:2605.01750), and its baselines.
# Two of its models are retired; --agents sonnet,gpt5mini,qwen plays their successors.
agents: [paper-sonnet, paper-gpt5mini, paper-qwen]
pairs: all
scenarios: {pool: paper, mc: [0.5, 0.8, 1.0]}
conditions:
  partner: [stable, shifting]
  projects: [fixed, rotating]
  leftovers: listed
games: 10
baselines: [no-talk, transparent, transparent-joint, oracle]
