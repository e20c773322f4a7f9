"""What two seats score with no understanding of each other. Efficiency is shown beside these."""

from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from negotiation.game.amounts import Amount
from negotiation.game.menu import Menu, Units, after
from negotiation.game.scenario import Scenario
from negotiation.game.solver.oracle import all_best_runs, solve_menus, worth

Means: TypeAlias = tuple[Fraction, Fraction]


def half_of(supply: Units) -> Units:
    return tuple([units // 2 for units in supply])


def half_split(scenario: Scenario) -> tuple[Amount, Amount]:
    """What two mute seats earn if each does its best within half of every supply."""
    first, second = (worth(menu, half_of(menu.supply)) for menu in scenario.menus)
    return first, second


def ultimatum(scenario: Scenario) -> Means | None:
    """What each seat earns if one announces its best plan and the other does its best with the rest.

    It is the mean over which seat announces, and over that seat's best plans. None if those are too many to list.
    """
    return _ultimatum(*scenario.menus)


def ultimatum_efficiency(scenario: Scenario) -> float | None:
    return _efficiency(*scenario.menus)


@lru_cache(maxsize=4096)
def _ultimatum(first: Menu, second: Menu) -> Means | None:
    if (one := announcing(first, second)) is None or (other := announcing(second, first)) is None:
        return None
    return (one[0] + other[1]) / 2, (one[1] + other[0]) / 2


@lru_cache(maxsize=4096)
def _efficiency(first: Menu, second: Menu) -> float | None:
    means = _ultimatum(first, second)
    return None if means is None else float(sum(means) / Fraction(solve_menus(first, second).joint))


def announcing(menu: Menu, partner: Menu) -> Means | None:
    """One side of the ultimatum: what the announcer earns, and then its partner."""
    if (plans := all_best_runs(menu)) is None:
        return None
    rests = sum(worth(partner, after(menu.supply, menu.needed_for(runs))) for runs in plans)
    return Fraction(menu.reward(plans[0])), Fraction(rests) / len(plans)
