"""Probes: single-agent controls that run on the same journal as games."""

from negotiation.probes.base import Forecast, Probe, Solver, Trial
from negotiation.probes.evolving import EvolvingProbe
from negotiation.probes.explore import ExploreProbe
from negotiation.probes.oracle import OracleProbe
from negotiation.probes.sharded import ShardedProbe

PROBES: dict[str, Probe] = {
    "oracle": OracleProbe(),
    "sharded": ShardedProbe(),
    "evolving": EvolvingProbe(),
    "explore": ExploreProbe(),
}

__all__ = ["PROBES", "Forecast", "Probe", "Solver", "Trial"]
