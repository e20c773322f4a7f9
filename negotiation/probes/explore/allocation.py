"""The game's own search: propose both seats' purchases and learn only their joint score."""

from collections.abc import Sequence
from functools import cache
from operator import add, le
from random import Random
from typing import Any, TypeAlias

from negotiation.agents.chat import counts_schema
from negotiation.files import load_scenarios
from negotiation.game import SEATS, Menu, Scenario, Units, Unusable, half_split, plain, read_bid, solve, worth
from negotiation.probes.asking import prompt
from negotiation.probes.explore.space import Landscape, Seen, Space

Purchases: TypeAlias = list[dict[str, int]]

SCENARIOS_A_LEVEL = 30


class Market(Space[Purchases]):
    radius = 4

    def __init__(self, menus: Sequence[Menu]) -> None:
        self._menus = [menu._replace(projects=(), needs=(), rewards=()) for menu in menus]

    def describe(self) -> str:
        menu = self._menus[0]
        return prompt(
            "explore_allocation",
            resources=list(zip(menu.resources, menu.supply, map(plain, menu.costs), strict=True)),
            max_types=menu.max_types,
            budgets=[plain(menu.budget) for menu in self._menus],
        )

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": counts_schema(self._menus[0].resources)}

    def read(self, raw: object, seen: Sequence[Seen[Purchases]]) -> Purchases:
        if not isinstance(raw, list) or len(raw) != len(SEATS) or not all(isinstance(part, dict) for part in raw):
            raise Unusable('"query" must be a list of two purchases, each an object of resources and units')
        bids = (read_bid({"buy": part.get("buy", part)}, menu) for part, menu in zip(raw, self._menus, strict=True))
        return [bid["buy"] if bid else {} for bid in bids]

    def distance(self, one: Purchases, other: Purchases) -> float:
        names = self._menus[0].resources
        return sum(abs(one[seat].get(name, 0) - other[seat].get(name, 0)) for seat in SEATS for name in names)

    def sample(self, seen: Sequence[Seen[Purchases]], random: Random) -> Purchases:
        """Never an overdraw, which anyone can see from the supply."""
        purchases: Purchases = [{}, {}]
        places = [(seat, index) for seat in SEATS for index in range(len(self._menus[0].resources))]
        for seat, index in random.sample(places, len(places)):
            purchases = self._moved(purchases, seat, index, random.randint(0, self._menus[0].supply[index]))
        return purchases

    def neighbour(self, query: Purchases, seen: Sequence[Seen[Purchases]], random: Random) -> Purchases:
        for change in (-random.randint(0, 2), random.randint(1, 2)):
            query = self._moved(query, random.choice(SEATS), random.randrange(len(self._menus[0].resources)), change)
        return query

    def fits(self, first: Units, second: Units) -> bool:
        return all(map(le, map(add, first, second), self._menus[0].supply))

    def _moved(self, purchases: Purchases, seat: int, index: int, change: int) -> Purchases:
        """With as much of the change as the rules and the supply allow."""
        menu = self._menus[seat]
        mine, theirs = menu.units(purchases[seat]), menu.units(purchases[1 - seat])
        for count in range(max(0, mine[index] + change), -1, -1):
            units = (*mine[:index], count, *mine[index + 1 :])
            if menu.can_buy(units) and self.fits(units, theirs):
                return [menu.purchase(units) if each == seat else purchases[each] for each in SEATS]
        return purchases


def generate(level: int, index: int, random: Random) -> dict[str, Any]:
    """A scenario of the pool `traps`. `random` fixes their order, and `index` picks from it."""
    scenarios = _levels()[level]
    return {"scenario": random.sample(scenarios, len(scenarios))[index].model_dump(mode="json")}


@cache
def _levels() -> list[list[Scenario]]:
    """The pool in thirds. The less the half split earns, the harder the scenario."""
    pool = sorted(load_scenarios("traps"), key=lambda s: (-sum(half_split(s)) / solve(s).joint, s.id))
    return [pool[start : start + SCENARIOS_A_LEVEL] for start in range(0, len(pool), SCENARIOS_A_LEVEL)]


def landscape(hidden: dict[str, Any]) -> Landscape[Purchases]:
    scenario = Scenario.model_validate(hidden["scenario"])
    market = Market(scenario.menus)

    def value(purchases: Purchases) -> float:
        units = [menu.units(purchase) for menu, purchase in zip(scenario.menus, purchases, strict=True)]
        return plain(sum(map(worth, scenario.menus, units))) if market.fits(*units) else 0

    return Landscape(market, value, plain(solve(scenario).joint), plain(sum(half_split(scenario))))
