"""One seat's side of a scenario as vectors: what it can buy, and what it can run."""

from collections.abc import Mapping
from operator import mul
from typing import NamedTuple, TypeAlias

from negotiation.game.amounts import Amount

Units: TypeAlias = tuple[int, ...]
"""A quantity for each resource, in the scenario's order."""
Runs: TypeAlias = tuple[int, ...]
"""A count for each of one seat's projects, in the scenario's order."""


class Menu(NamedTuple):
    resources: tuple[str, ...]
    supply: Units
    costs: tuple[Amount, ...]
    max_types: int
    budget: Amount
    projects: tuple[str, ...]
    needs: tuple[Units, ...]
    rewards: tuple[Amount, ...]

    def units(self, purchase: Mapping[str, int]) -> Units:
        return tuple([purchase.get(name, 0) for name in self.resources])

    def purchase(self, units: Units) -> dict[str, int]:
        return {name: count for name, count in zip(self.resources, units, strict=True) if count}

    def cost(self, units: Units) -> Amount:
        total: Amount = sum(map(mul, units, self.costs))
        return total

    def can_buy(self, units: Units) -> bool:
        """Within the budget and `max_types`. The supply is another matter: to exceed it is legal."""
        return len(units) - units.count(0) <= self.max_types and self.cost(units) <= self.budget

    def needed_for(self, runs: Runs) -> Units:
        totals = [sum(map(mul, runs, column)) for column in zip(*self.needs, strict=True)]
        return tuple(totals) or (0,) * len(self.resources)

    def reward(self, runs: Runs) -> Amount:
        total: Amount = sum(map(mul, runs, self.rewards))
        return total


def most_runs(needs: Units, stock: Units) -> int:
    """How often a project can run on `stock`."""
    return min(have // need for need, have in zip(needs, stock, strict=True) if need)


def after(stock: Units, needs: Units, count: int = 1) -> Units:
    """What is left of `stock` after `count` runs of a project."""
    return tuple([have - need * count for need, have in zip(needs, stock, strict=True)])
