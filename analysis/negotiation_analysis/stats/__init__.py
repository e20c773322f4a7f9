"""Means, rates and paired differences of a run's tables, each with its denominator and a 95% interval.

Replayed rounds are in no statistic. docs/statistics.md gives the method and its measured coverage.
"""

from negotiation_analysis.stats.agents import agent_differences, ratings
from negotiation_analysis.stats.averages import mean, means
from negotiation_analysis.stats.designed import alone_gap, contrasts
from negotiation_analysis.stats.differences import difference, holm
from negotiation_analysis.stats.estimate import Estimate
from negotiation_analysis.stats.factors import factor_effects
from negotiation_analysis.stats.forks import fork_effects
from negotiation_analysis.stats.losses import LargestLoss, largest_loss, loss_shares, net_losses
from negotiation_analysis.stats.repairs import repair_costs, repair_effects
from negotiation_analysis.stats.rungs import obstacles
from negotiation_analysis.stats.selection import main_games, with_failed

__all__ = [
    "Estimate",
    "LargestLoss",
    "agent_differences",
    "alone_gap",
    "contrasts",
    "difference",
    "factor_effects",
    "fork_effects",
    "holm",
    "largest_loss",
    "loss_shares",
    "main_games",
    "mean",
    "means",
    "net_losses",
    "obstacles",
    "ratings",
    "repair_costs",
    "repair_effects",
    "with_failed",
]
