"""Search for a best value within a budget of queries. After "Failing to Explore", arXiv:2601.22345."""

from negotiation.probes.explore.probe import ExploreProbe

__all__ = ["ExploreProbe"]
