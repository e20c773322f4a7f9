"""Repairs: hooks in the match loop that help a pair coordinate without making talk binding."""

from negotiation.repairs.base import Desk, Repair, Table, Talk
from negotiation.repairs.registry import REPAIRS, RepairSpec, in_order, resolve_repair

__all__ = ["REPAIRS", "Desk", "Repair", "RepairSpec", "Table", "Talk", "in_order", "resolve_repair"]
