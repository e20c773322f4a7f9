"""Scenarios in which neither the half split nor the ultimatum comes near the optimum."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from negotiation.game.generator.project_draws import FAIRLY_PAID, ProjectDraws, essence
from negotiation.game.generator.searching import Patience, joints_near
from negotiation.game.generator.settings import GeneratorSettings
from negotiation.game.menu import Menu
from negotiation.game.solver.baselines import announcing, half_of
from negotiation.game.solver.oracle import solve_menus, worth

HALF_SPLIT_PERCENT = 75
ULTIMATUM_PERCENT = 85

# The conditions in the order in which they are tried.
_CONDITIONS = (
    "an M/C within 0.05 of the target",
    f"a half split that pays at most {HALF_SPLIT_PERCENT}% of the optimum",
    f"an ultimatum that pays at most {ULTIMATUM_PERCENT}% of the optimum",
    "projects unlike those of the scenarios already found",
)


def hard_pairs(settings: GeneratorSettings, random: Random) -> Iterator[tuple[Menu, Menu]]:
    """Many pairs qualify, so both seats are drawn afresh for each try."""
    draws = [ProjectDraws(settings, budget, random, FAIRLY_PAID) for budget in settings.budgets]
    patience, found = Patience(settings, _CONDITIONS), set[object]()
    while True:
        patience.check()
        first, second = (one.draw() for one in draws)
        if not (first and second):
            continue
        if (passed := _conditions_passed(first, second, settings.mc)) < 3 or essence(first, second) in found:
            patience.failed_at(passed)
            continue
        found.add(essence(first, second))
        patience.renew()
        yield first, second


def _conditions_passed(first: Menu, second: Menu, mc: float | None) -> int:
    best = solve_menus(first, second)
    joint = Fraction(best.joint)
    if mc is not None and int(joint) not in joints_near(mc, int(sum(best.solo))):
        return 0
    if 100 * sum(worth(menu, half_of(menu.supply)) for menu in (first, second)) > HALF_SPLIT_PERCENT * joint:
        return 1
    # One seat opens every round of a game, so a low mean over the two is not enough.
    sides = announcing(first, second), announcing(second, first)
    return 3 if all(side and 100 * sum(side) <= ULTIMATUM_PERCENT * joint for side in sides) else 2
