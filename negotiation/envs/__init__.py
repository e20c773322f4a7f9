"""The PettingZoo envs: thin views over `negotiation.game`."""

from negotiation.envs.text import PLAYERS, NegotiationEnv, parallel_env

__all__ = ["PLAYERS", "NegotiationEnv", "parallel_env"]
