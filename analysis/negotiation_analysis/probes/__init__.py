"""A run's `tasks` as tidy tables for each probe. A task that failed is in none of them.

Intervals cluster by problem. Each table has its columns even when it has no row.
"""

from negotiation_analysis.probes.details import curves, ignored_turns, pass_at_k
from negotiation_analysis.probes.estimates import behaviours, differences, scores
from negotiation_analysis.probes.overview import profile, tables
from negotiation_analysis.probes.terms import ABOUT, MEASURES

__all__ = [
    "ABOUT",
    "MEASURES",
    "behaviours",
    "curves",
    "differences",
    "ignored_turns",
    "pass_at_k",
    "profile",
    "scores",
    "tables",
]
