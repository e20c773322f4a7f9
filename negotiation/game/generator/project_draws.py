"""Random project lists for one seat."""

from itertools import combinations, product
from random import Random
from string import ascii_lowercase

from negotiation.errors import BadInput
from negotiation.game.amounts import Amount, plain
from negotiation.game.generator.settings import GeneratorSettings
from negotiation.game.menu import Menu, Units

UNITS = range(1, 7)
REWARDS = range(1, 11)


class ProjectDraws:
    """Draws different projects, each affordable and needing one or two resources, that together use every resource."""

    def __init__(self, settings: GeneratorSettings, budget: Amount, random: Random) -> None:
        self.random = random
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
        self.widest = min(2, settings.max_types)
        kinds = [kind for size in range(self.widest) for kind in combinations(sorted(self.everything), size + 1)]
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
        return self.blank._replace(
            needs=tuple(chosen), rewards=tuple(REWARDS[self._below(len(REWARDS))] for _ in chosen)
        )

    def _below(self, bound: int) -> int:
        """Of all its methods, Python promises to keep only `random()` the same from version to version."""
        return int(self.random.random() * bound)

    def _affordable(self, kind: tuple[int, ...]) -> list[Units]:
        ranges = (UNITS[:supply] if index in kind else [0] for index, supply in enumerate(self.blank.supply))
        return [needs for needs in product(*ranges) if self.blank.can_buy(needs)]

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
        if count * self.widest < len(menu.resources):
            raise impossible(
                f"each seat's projects must use all {len(menu.resources)} resources, "
                f"but {count} of them can use at most {count * self.widest}"
            )
        if (different := sum(map(len, self.recipes.values()))) < count:
            raise impossible(f"each seat needs {count} different projects, but only {different} are affordable")


def impossible(reason: str) -> BadInput:
    return BadInput(f"These scenarios are impossible to generate: {reason}.")
