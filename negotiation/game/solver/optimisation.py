"""The oracle for seats with too many plans to list: the same questions, put as integer programs."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import accumulate, pairwise
from typing import NamedTuple

from negotiation import limits
from negotiation.game.amounts import DECIMALS, Amount
from negotiation.game.menu import Runs, most_runs
from negotiation.game.solver.enumeration import Buyer
from negotiation.game.solver.integer_program import Effort, Point, Program, TooHard, at_least, at_most

_TICK = Decimal(10) ** -DECIMALS
"""No two different amounts are closer than this."""


class Gap(NamedTuple):
    """Seat 0's scores at two points of the Pareto front that may have others between them.

    A gap is searched from its middle. If that finds nothing it is `sparse`, and is searched from its start.
    """

    low: Amount
    high: Amount
    sparse: bool = False


class Problem:
    """One or two buyers and a supply. Each buyer's variables are its runs, then a 0 or 1 for each type that it buys."""

    def __init__(self, buyers: Sequence[Buyer]) -> None:
        supply = buyers[0].menu.supply
        self.menus = [buyer.menu for buyer in buyers]
        self.starts = [0, *accumulate(len(menu.projects) + len(supply) for menu in self.menus)]
        self.rewards = [self._row(seat, menu.rewards) for seat, menu in enumerate(self.menus)]
        self.joint = [sum(column) for column in zip(*self.rewards, strict=True)]
        upper = tuple(bound for buyer in buyers for bound in _upper_bounds(buyer))
        self.program = Program((), (0,) * len(upper), upper)
        for seat, buyer in enumerate(buyers):
            self._add_buyer(seat, buyer)
        for resource, units in enumerate(supply):
            sharing = [self._uses(seat, resource) for seat, buyer in enumerate(buyers) if resource not in buyer.bought]
            used = [sum(row[index] for row in sharing) for index in range(len(upper))]
            self._limit(used, units - sum(buyer.bought.get(resource, 0) for buyer in buyers))

    def best(self) -> tuple[Runs, ...] | None:
        """A plan for each buyer with the best joint score; None if what they must buy is illegal or overdraws."""
        point = self.program.maximise(self.joint, self._effort(limits.SOLVER_STEPS))
        return None if point is None else self._plans(point)

    def cheapest(self, reward: Amount) -> Runs:
        """The first buyer's cheapest plan that pays `reward`, which some plan must."""
        savings = self._row(0, [-self.menus[0].cost(needs) for needs in self.menus[0].needs])
        point = self.program.where(at_least(self.rewards[0], reward)).maximise(
            savings, self._effort(limits.SOLVER_STEPS)
        )
        assert point is not None
        return self._plans(point)[0]

    def optima(self, known: Sequence[Runs]) -> tuple[list[tuple[Runs, ...]], bool]:
        """The plans that pay as much as the optimum `known`, and whether those are all."""
        first = tuple(count for runs in known for count in (*runs, *[0] * len(self.menus[0].supply)))
        joint = sum(self._scores(first))
        found = [first]
        regions = list(self._without(first, self.program.where(at_least(self.joint, joint))))
        effort = self._effort(limits.LISTING_STEPS)
        try:
            while regions:
                if point := (region := regions.pop()).maximise(self.joint, effort):
                    found.append(point)
                    regions += self._without(point, region)
        except TooHard:
            return list(map(self._plans, found)), False
        return list(map(self._plans, found)), True

    def pareto(self, solo: Amount, known: tuple[Amount, Amount]) -> tuple[list[tuple[Amount, Amount]], bool]:
        """Points of the Pareto front, and whether those are all. If not, they are spread along it.

        `solo` is seat 0's best score and `known` is one point.
        """
        front, effort = {known}, self._effort(limits.LISTING_STEPS)
        try:
            for end in (0, solo):
                front.add(self._point_from(end, effort))
            gaps = [Gap(low, high) for (low, _), (high, _) in pairwise(sorted(front))]
            while gaps:
                gaps.remove(gap := max(gaps, key=lambda gap: gap.high - gap.low))
                start = gap.low if gap.sparse else (gap.low + gap.high) // (2 * _TICK) * _TICK
                point = self._point_from(start + _TICK, effort)
                if point[0] < gap.high:
                    front.add(point)
                    gaps += [Gap(point[0], gap.high)] + [Gap(gap.low, point[0])] * (start > gap.low)
                elif start > gap.low:
                    gaps.append(gap._replace(sparse=True))
        except TooHard:
            return sorted(front), False
        return sorted(front), True

    def _point_from(self, least: Amount, effort: Effort) -> tuple[Amount, Amount]:
        """The first point of the front that pays seat 0 at least `least`."""
        kind = self.program.where(at_least(self.rewards[0], least)).maximise(self.rewards[1], effort)
        assert kind is not None
        point = self.program.where(at_least(self.rewards[1], self._scores(kind)[1])).maximise(self.rewards[0], effort)
        assert point is not None
        first, second = self._scores(point)
        return first, second

    def _without(self, point: Point, region: Program) -> Iterator[Program]:
        """Disjoint regions that hold every other optimum of `region`.

        Another optimum runs something less often, or else adds runs of a project that pays nothing.
        """
        runs = [start + i for start, menu in zip(self.starts, self.menus, strict=False) for i in range(len(menu.needs))]
        for index in runs:
            if point[index] > region.lower[index]:
                yield region.between(index, 0, point[index] - 1)
                region = region.between(index, point[index], region.upper[index])
        for index in runs:
            if not self.joint[index] and point[index] < region.upper[index]:
                yield region.between(index, point[index] + 1, region.upper[index])
                region = region.between(index, 0, point[index])

    def _add_buyer(self, seat: int, buyer: Buyer) -> None:
        menu, bought = buyer.menu, buyer.bought
        free = [resource for resource in range(len(menu.supply)) if resource not in bought]
        prices = [sum(needs[resource] * menu.costs[resource] for resource in free) for needs in menu.needs]
        self._limit(self._row(seat, prices), menu.budget - sum(menu.costs[r] * units for r, units in bought.items()))
        types = [0] * len(menu.projects) + [int(resource in free) for resource in range(len(menu.supply))]
        self._limit(self._row(seat, types), menu.max_types - sum(units > 0 for units in bought.values()))
        for resource, units in enumerate(buyer.stock):
            uses = self._uses(seat, resource)
            if resource in bought or menu.max_types >= len(menu.supply):
                self._limit(uses, units)
            else:
                uses[self.starts[seat] + len(menu.projects) + resource] = -units
                self._limit(uses, 0)

    def _effort(self, steps: int) -> Effort:
        return Effort(steps, len(self.joint))

    def _limit(self, weights: Sequence[Amount], most: Amount) -> None:
        self.program = self.program.where(at_most(weights, most))

    def _row(self, seat: int, weights: Sequence[Amount]) -> list[Amount]:
        row: list[Amount] = [0] * self.starts[-1]
        row[self.starts[seat] : self.starts[seat] + len(weights)] = weights
        return row

    def _uses(self, seat: int, resource: int) -> list[Amount]:
        return self._row(seat, [needs[resource] for needs in self.menus[seat].needs])

    def _plans(self, point: Point) -> tuple[Runs, ...]:
        return tuple(
            point[start : start + len(menu.needs)] for start, menu in zip(self.starts, self.menus, strict=False)
        )

    def _scores(self, point: Point) -> list[Amount]:
        return [menu.reward(runs) for menu, runs in zip(self.menus, self._plans(point), strict=True)]


def _upper_bounds(buyer: Buyer) -> list[int]:
    menu = buyer.menu
    runs = []
    for needs in menu.needs:
        count, price = most_runs(needs, buyer.stock) if any(needs) and menu.can_buy(needs) else 0, menu.cost(needs)
        runs.append(min(count, int(menu.budget // price)) if price else count)
    return runs + [int(menu.max_types < len(menu.supply))] * len(menu.supply)
