"""Random project lists for one seat."""

from collections.abc import Callable
from fractions import Fraction
from itertools import combinations, product
from math import ceil, floor
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from negotiation.errors import BadInput
from negotiation.game.amounts import Amount, plain
from negotiation.game.generator.settings import GeneratorSettings
from negotiation.game.menu import Menu, Units


class Style(NamedTuple):
    """How many resources a project needs, how many units of each, and what it may pay given what those cost."""

    widths: range
    units: range
    rewards: Callable[[Amount], range]


def _near_cost(cost: Amount) -> range:
    return range(max(1, ceil(Fraction(cost) * 4 / 5)), floor(Fraction(cost) * 3 / 2) + 1)


AS_IN_THE_STUDY = Style(range(1, 3), range(1, 7), lambda cost: range(1, 11))
FAIRLY_PAID = Style(range(2, 4), range(1, 5), _near_cost)
"""Each project pays 0.8 to 1.5 times its cost, so that none is plainly useless."""


class ProjectDraws:
    """Draws different projects, each affordable, that together use every resource."""

    def __init__(self, settings: GeneratorSettings, budget: Amount, random: Random, style: Style) -> None:
        self.random = random
        self.style = style
        self.blank = Menu(
            resources=tuple(settings.resources),
            supply=tuple(resource.supply for resource in settings.resources.values()),
            costs=tuple(resource.cost for resource in settings.resources.values()),
            max_types=settings.max_types,
            budget=budget,
            projects=tuple(f"project_{letter}" for letter in ascii_lowercase[: settings.projects]),
            needs=(),
            rewards=(),
        )
        self.everything = frozenset(range(len(settings.resources)))
        self.widest = min(style.widths[-1], settings.max_types)
        kinds = [kind for size in style.widths for kind in combinations(sorted(self.everything), size)]
        self.recipes = {frozenset(kind): recipes for kind in kinds if (recipes := self._affordable(kind))}
        self._refuse_the_impossible()

    def draw(self) -> Menu | None:
        """None if the draw ran into a dead end."""
        unused = self.everything
        chosen: list[Units] = []
        for later in reversed(range(len(self.blank.projects))):
            must_add = len(unused) - later * self.widest
            kinds = [kind for kind in self.recipes if len(kind & unused) >= must_add]
            if not kinds:
                return None
            kind = kinds[self._below(len(kinds))]
            fresh = [needs for needs in self.recipes[kind] if needs not in chosen]
            if not fresh:
                return None
            chosen.append(fresh[self._below(len(fresh))])
            unused -= kind
        # The last draws are the most constrained, and a project's place in the list should say nothing about it.
        chosen.sort(key=lambda _: self.random.random())
        ranges = (self.style.rewards(self.blank.cost(needs)) for needs in chosen)
        return self.blank._replace(needs=tuple(chosen), rewards=tuple(paid[self._below(len(paid))] for paid in ranges))

    def _below(self, bound: int) -> int:
        """Of all its methods, Python promises to keep only `random()` the same from version to version."""
        return int(self.random.random() * bound)

    def _affordable(self, kind: tuple[int, ...]) -> list[Units]:
        menu, style = self.blank, self.style
        ranges = (style.units[:supply] if index in kind else [0] for index, supply in enumerate(menu.supply))
        return [needs for needs in product(*ranges) if menu.can_buy(needs) and style.rewards(menu.cost(needs))]

    def _refuse_the_impossible(self) -> None:
        menu, count = self.blank, len(self.blank.projects)
        for name, supply, cost in zip(menu.resources, menu.supply, menu.costs, strict=True):
            if not supply or cost > menu.budget:
                why = (
                    f"one unit costs {plain(cost)}, over the budget {plain(menu.budget)}"
                    if supply
                    else "its supply is 0"
                )
                raise impossible(f"every seat must use {name}, but {why}")
        if min(self.widest, len(menu.resources)) < (least := self.style.widths[0]):
            raise impossible(f"each project needs at least {least} resources, but a seat may buy only one type")
        if count * self.widest < len(menu.resources):
            raise impossible(
                f"each seat's projects must use all {len(menu.resources)} resources, "
                f"but {count} of them can use at most {count * self.widest}"
            )
        if (different := sum(map(len, self.recipes.values()))) < count:
            raise impossible(f"each seat needs {count} different projects, but only {different} are affordable")


def essence(*menus: Menu) -> frozenset[object]:
    """Neither the order of the projects nor that of the seats makes a scenario new."""
    return frozenset((menu.budget, frozenset(zip(menu.needs, menu.rewards, strict=True))) for menu in menus)


def impossible(reason: str) -> BadInput:
    return BadInput(f"These scenarios are impossible to generate: {reason}.")
