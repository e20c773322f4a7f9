"""Repairs: hooks in the match loop that help a pair coordinate without making talk binding."""

from negotiation.repairs.base import Desk, Repair, Table, Talk
from negotiation.repairs.registry import ON_TALK, REPAIRS, RepairSpec, check_together, in_order, resolve_repair

__all__ = [
    "ON_TALK",
    "REPAIRS",
    "Desk",
    "Repair",
    "RepairSpec",
    "Table",
    "Talk",
    "check_together",
    "in_order",
    "resolve_repair",
]
