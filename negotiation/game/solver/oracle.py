"""The exact oracle. A plan is a vector of run counts that a seat can afford and the supply can cover.

Seats with few plans are solved by `enumeration`. The others go to `optimisation`, which loads SciPy on first use.

Property tests hold both methods to brute force.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import islice, takewhile
from typing import TYPE_CHECKING

from negotiation import limits
from negotiation.game.amounts import Amount
from negotiation.game.menu import Menu, Runs, Units
from negotiation.game.scenario import Scenario
from negotiation.game.solver import enumeration
from negotiation.game.solver.enumeration import Buyer, shelf_for

if TYPE_CHECKING:
    from negotiation.game.solver.optimisation import Problem

STUDY_BUCKETS = (0.5, 0.8, 1.0)

options = lru_cache(maxsize=512)(enumeration.list_options)


@dataclass(frozen=True)
class Solution:
    """`solo`, `joint` and one `optimum` are found at once. The lists are made when first asked for."""

    solo: tuple[Amount, Amount]
    joint: Amount
    optimum: tuple[Runs, Runs]
    menus: tuple[Menu, Menu] = field(repr=False)

    @property
    def mc_ratio(self) -> float:
        return float(self.joint) / float(sum(self.solo)) if self.joint else 1.0

    @property
    def bucket(self) -> float:
        """The study's M/C level if one is within 0.05, otherwise M/C to one decimal."""
        near = (level for level in STUDY_BUCKETS if abs(level - self.mc_ratio) <= 0.05 + 1e-9)
        return next(near, round(self.mc_ratio, 1))

    @property
    def optima(self) -> tuple[tuple[Runs, Runs], ...]:
        """The pairs of plans that reach `joint`: all of them if `optima_complete`, and never none."""
        return self._optima[0]

    @property
    def optima_complete(self) -> bool:
        """False if the optima are too many, or too slow to find, to list them all."""
        return self._optima[1]

    @property
    def pareto(self) -> tuple[tuple[Amount, Amount], ...]:
        """The reward pairs that no other pair beats for both seats, by rising reward of seat 0."""
        return self._pareto[0]

    @property
    def pareto_complete(self) -> bool:
        """False if `pareto` holds only some points, spread along the front."""
        return self._pareto[1]

    def rewards(self, plans: Sequence[Runs]) -> tuple[Amount, Amount]:
        """What a pair of plans pays each seat."""
        return self.menus[0].reward(plans[0]), self.menus[1].reward(plans[1])

    @cached_property
    def _optima(self) -> tuple[tuple[tuple[Runs, Runs], ...], bool]:
        first, second = map(options, self.menus)
        if first and second:
            pairs = enumeration.pairs_paying(self.joint, first, second, shelf_for(self.menus[0].supply))
            found = [(mine.runs, theirs.runs) for mine, theirs in islice(pairs, limits.LISTED_OPTIMA)]
            return tuple(sorted(found)), next(pairs, None) is None
        plans, complete = _problem(_unbound(self.menus)).optima(self.optimum)
        return tuple(sorted((mine, theirs) for mine, theirs in plans)), complete

    @cached_property
    def _pareto(self) -> tuple[tuple[tuple[Amount, Amount], ...], bool]:
        first, second = map(options, self.menus)
        if first and second:
            return tuple(enumeration.pareto(first, second, shelf_for(self.menus[0].supply))), True
        front, complete = _problem(_unbound(self.menus)).pareto(self.solo[0], self.rewards(self.optimum))
        return tuple(front), complete


def solve(scenario: Scenario) -> Solution:
    """Each seat's best score alone, the best joint score, the pairs of plans that reach it, and the Pareto front."""
    return solve_menus(*scenario.menus)


@lru_cache(maxsize=4096)
def solve_menus(first: Menu, second: Menu) -> Solution:
    """As `solve`, for two menus with the same supply."""
    plans = _best_plans(_unbound([first, second]))
    assert plans is not None
    solo = worth(first, first.supply), worth(second, second.supply)
    return Solution(solo, first.reward(plans[0]) + second.reward(plans[1]), plans, (first, second))


@lru_cache(maxsize=8192)
def best_runs(menu: Menu, stock: Units) -> Runs:
    """The best legal plan that needs no more than `stock`, or than the supply. Of equals, the cheapest."""
    stock = tuple(map(min, stock, menu.supply))
    listed = _best_listed(menu, stock)
    return _problem([Buyer(menu, stock)]).cheapest(worth(menu, stock)) if listed is None else listed


@lru_cache(maxsize=8192)
def worth(menu: Menu, stock: Units) -> Amount:
    """What `stock` pays under the best assignment."""
    stock = tuple(map(min, stock, menu.supply))
    if (listed := _best_listed(menu, stock)) is not None:
        return menu.reward(listed)
    plans = _problem([Buyer(menu, stock)]).best()
    assert plans is not None
    return menu.reward(plans[0])


def all_best_runs(menu: Menu) -> list[Runs] | None:
    """Every plan that reaches the seat's solo score, or None if they are too many, or too slow, to list."""
    if listed := options(menu):
        return [option.runs for option in takewhile(lambda option: option.reward == listed[0].reward, listed)]
    plans, complete = _problem(_unbound([menu])).optima([best_runs(menu, menu.supply)])
    return [runs for (runs,) in plans] if complete else None


def best_keeping(
    scenario: Scenario, claims: Sequence[Mapping[str, int]], ceilings: Sequence[Collection[str]] = ((), ())
) -> Amount:
    """The best legal joint score that keeps to both seats' claims, with unnamed resources free; 0 if there is none."""
    buyers = []
    for menu, claim, capped in zip(scenario.menus, claims, ceilings, strict=True):
        named = {menu.resources.index(name): units for name, units in claim.items()}
        bought = {index: units for index, units in named.items() if menu.resources[index] not in capped}
        if any(units > menu.supply[index] for index, units in bought.items()):
            return 0
        stock = tuple(min(named.get(index, units), units) for index, units in enumerate(menu.supply))
        buyers.append(Buyer(menu, stock, bought))
    plans = _best_plans(buyers)
    return sum(map(Menu.reward, scenario.menus, plans)) if plans else 0


def _best_plans(buyers: Sequence[Buyer]) -> tuple[Runs, Runs] | None:
    menus = [buyer.menu for buyer in buyers]
    first, second = map(options, menus)
    if first and second:
        mine, theirs = map(enumeration.open_to, buyers, (first, second))
        pairs = list(enumeration.rising_pairs(mine, theirs, shelf_for(menus[0].supply)))
        return (pairs[-1][0].runs, pairs[-1][1].runs) if pairs else None
    plans = _problem(buyers).best()
    return None if plans is None else (plans[0], plans[1])


def _best_listed(menu: Menu, stock: Units) -> Runs | None:
    if listed := options(menu):
        shelf = shelf_for(menu.supply)
        return shelf.best_in(shelf.room(stock), listed).runs
    # A seat with too many plans may have few that a small stock covers.
    listed = enumeration.list_options(menu._replace(supply=stock)) if stock != menu.supply else None
    return listed[0].runs if listed else None


def _unbound(menus: Sequence[Menu]) -> list[Buyer]:
    return [Buyer(menu, menu.supply) for menu in menus]


def _problem(buyers: Sequence[Buyer]) -> "Problem":
    from negotiation.game.solver.optimisation import Problem

    return Problem(buyers)
