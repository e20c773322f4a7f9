"""Probes: single-agent controls that run on the same journal as games."""

from negotiation.probes.base import Forecast, Probe, Solver, Trial
from negotiation.probes.oracle import OracleProbe

PROBES: dict[str, Probe] = {"oracle": OracleProbe()}

__all__ = ["PROBES", "Forecast", "Probe", "Solver", "Trial"]
