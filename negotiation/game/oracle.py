"""The exact oracle. A plan is a vector of run counts that a seat can afford and the supply can cover."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from negotiation.game.amounts import Amount
from negotiation.game.menu import Menu, Runs, Units, after, most_runs
from negotiation.game.scenario import Scenario

STUDY_BUCKETS = (0.5, 0.8, 1.0)


class Option(NamedTuple):
    runs: Runs
    needs: Units
    reward: Amount


@dataclass(frozen=True)
class Solution:
    solo: tuple[Amount, Amount]
    joint: Amount
    optima: tuple[tuple[Runs, Runs], ...]
    pareto: tuple[tuple[Amount, Amount], ...]
    """The reward pairs that no other pair beats for both seats, by rising reward of seat 0."""

    @property
    def mc_ratio(self) -> float:
        return float(self.joint) / float(sum(self.solo)) if self.joint else 1.0

    @property
    def bucket(self) -> float:
        """The study's M/C level if one is within 0.05, otherwise M/C to one decimal."""
        near = (level for level in STUDY_BUCKETS if abs(level - self.mc_ratio) <= 0.05 + 1e-9)
        return next(near, round(self.mc_ratio, 1))


def solve(scenario: Scenario) -> Solution:
    """Each seat's best score alone, the best joint score, all pairs of plans that reach it, and the Pareto front."""
    return solve_menus(*scenario.menus)


@lru_cache(maxsize=1024)
def solve_menus(first: Menu, second: Menu) -> Solution:
    pairs = [(a, b) for a in options(first) for b in options(second) if _fit(a.needs, b.needs, first.supply)]
    joint = max(a.reward + b.reward for a, b in pairs)
    front: list[tuple[Amount, Amount]] = []
    for rewards in sorted({(a.reward, b.reward) for a, b in pairs}, reverse=True):
        if not front or rewards[1] > front[-1][1]:
            front.append(rewards)
    optima = tuple((a.runs, b.runs) for a, b in pairs if a.reward + b.reward == joint)
    return Solution((front[0][0], front[-1][1]), joint, optima, tuple(reversed(front)))


@lru_cache(maxsize=1024)
def options(menu: Menu) -> tuple[Option, ...]:
    """Every legal plan."""
    partial: list[tuple[Runs, Units]] = [((), menu.supply)]
    for needs in menu.needs:
        grown = [
            ((*runs, count), after(left, needs, count))
            for runs, left in partial
            for count in range(most_runs(needs, left) + 1)
        ]
        partial = [(runs, left) for runs, left in grown if menu.can_buy(after(menu.supply, left))]
    return tuple(Option(runs, after(menu.supply, left), menu.reward(runs)) for runs, left in partial)


@lru_cache(maxsize=8192)
def best_runs(menu: Menu, stock: Units) -> Runs:
    """The best legal plan that needs no more than `stock`. Of equals, the cheapest."""
    within = (option for option in options(menu) if min(after(stock, option.needs)) >= 0)
    return max(within, key=lambda option: (option.reward, -menu.cost(option.needs))).runs


def worth(menu: Menu, stock: Units) -> Amount:
    """What `stock` pays under the best assignment."""
    return menu.reward(best_runs(menu, stock))


def half_split(scenario: Scenario) -> tuple[Amount, Amount]:
    """What two mute seats earn if each does its best within half of every supply."""
    first, second = (worth(menu, tuple(units // 2 for units in menu.supply)) for menu in scenario.menus)
    return first, second


def best_keeping(
    scenario: Scenario, claims: Sequence[Mapping[str, int]], ceilings: Sequence[Collection[str]] = ((), ())
) -> Amount:
    """The best legal joint score that keeps to both seats' claims, with unnamed resources free; 0 if there is none."""
    first, second = map(_keeping, scenario.menus, claims, ceilings)
    supply = scenario.menus[0].supply
    return max((a.reward + b.reward for a in first for b in second if _fit(a.needs, b.needs, supply)), default=0)


def _keeping(menu: Menu, claim: Mapping[str, int], ceilings: Collection[str]) -> list[Option]:
    """The plans that a claim allows, each with what the seat must then buy in place of what it needs."""
    kept = []
    for option in options(menu):
        needs = dict(zip(menu.resources, option.needs, strict=True))
        bought = menu.units(needs | {name: units for name, units in claim.items() if name not in ceilings})
        if all(needs[name] <= units for name, units in claim.items()) and menu.can_buy(bought):
            kept.append(option._replace(needs=bought))
    return kept


def _fit(one: Units, other: Units, supply: Units) -> bool:
    return all(a + b <= units for a, b, units in zip(one, other, supply, strict=True))
