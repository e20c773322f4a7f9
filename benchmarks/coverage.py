"""How often the 95% intervals hold the truth, in simulated studies. Prints the tables of docs/statistics.md.

Each round has a standard normal luck, of which a part is its scenario's and a part its game's. A measure is a function
of that luck, so its true mean over all scenarios is an integral. Every simulated study draws new scenarios.
"""

import argparse
from collections.abc import Callable
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr, ndtri

from negotiation_analysis.stats.intervals import (
    Bounds,
    Codes,
    Floats,
    Interval,
    Sample,
    difference_interval,
    mean_interval,
)

ROUNDS = 4
GAME_PART = 0.35
SCENARIO_PARTS = (0.05, 0.25)
# How far the two arms of a comparison share the luck of a scenario, and of a game.
SHARED_BY_SCENARIO, SHARED_BY_GAME = 0.7, 0.3
SCENARIOS, GAMES = (5, 10, 30), (40, 120, 720)

Measure = Callable[[Floats], Floats]


def rate(chance: float) -> Measure:
    return lambda luck: (luck < ndtri(chance)).astype(float)


def efficiency(overdrawn: float, optimal: float) -> Measure:
    """Nothing, everything, or between half and everything."""

    def measure(luck: Floats) -> Floats:
        between = (ndtr(luck) - overdrawn) / (1 - overdrawn - optimal)
        return np.where(between < 0, 0, np.minimum(1, 0.5 + between / 2))

    return measure


class Case(NamedTuple):
    """With `minus`, a paired difference."""

    kind: str
    name: str
    measure: Measure
    minus: Measure | None = None


CASES = (
    *(Case("rates", f"rate of {chance:.0%}", rate(chance)) for chance in (0.05, 0.2, 0.5, 0.9)),
    Case("means", "efficiency, 15% overdrawn", efficiency(0.15, 0.4)),
    Case("means", "efficiency, 3% overdrawn", efficiency(0.03, 0.7)),
    Case("differences", "efficiency, no effect", efficiency(0.15, 0.4), efficiency(0.15, 0.4)),
    Case("differences", "efficiency, an effect", efficiency(0.05, 0.6), efficiency(0.25, 0.3)),
    Case("differences", "rates of 30% and 15%", rate(0.3), rate(0.15)),
    Case("differences", "rates of 5% and 2%", rate(0.05), rate(0.02)),
)


class Design(NamedTuple):
    scenarios: int
    games: int
    scenario_part: float
    balanced: bool


class Study(NamedTuple):
    """Each game's scenario, and for each arm its rounds' values, as games by rounds."""

    scenarios: Codes
    arms: list[Floats]


@cache
def truth(case: Case) -> float:
    luck = ndtri((np.arange(200_000) + 0.5) / 200_000)
    return float(case.measure(luck).mean() - (case.minus(luck).mean() if case.minus else 0))


def simulate(case: Case, design: Design, random: np.random.Generator) -> Study:
    scenarios = np.arange(design.games) % design.scenarios
    if not design.balanced:
        weights = random.lognormal(sigma=1, size=design.scenarios)
        spare = design.games - design.scenarios
        scenarios[design.scenarios :] = random.choice(design.scenarios, spare, p=weights / weights.sum())

    def both_arms(count: int, shared: float) -> Floats:
        return shared**0.5 * random.normal(size=count) + (1 - shared) ** 0.5 * random.normal(size=(2, count))

    lasting = design.scenario_part**0.5 * both_arms(design.scenarios, SHARED_BY_SCENARIO)[:, scenarios]
    lasting += GAME_PART**0.5 * both_arms(design.games, SHARED_BY_GAME)
    passing = (1 - design.scenario_part - GAME_PART) ** 0.5 * random.normal(size=(2, design.games, ROUNDS))
    arms = zip((case.measure, case.minus), lasting[..., None] + passing, strict=True)
    return Study(scenarios, [measure(luck) for measure, luck in arms if measure])


def interval(study: Study, weights: Floats | None = None) -> Interval | None:
    games = np.arange(len(study.scenarios))
    if len(study.arms) == 2:
        differences = (study.arms[0] - study.arms[1]).mean(axis=1)
        return difference_interval(Sample(differences, games, study.scenarios), Bounds(-1, 1))
    sample = Sample(study.arms[0].ravel(), games.repeat(ROUNDS), study.scenarios.repeat(ROUNDS), weights)
    return mean_interval(sample, Bounds(0, 1))


def coverage(case: Case, design: Design, studies: int, random: np.random.Generator) -> float:
    found = (interval(simulate(case, design, random)) for _ in range(studies))
    return sum(bounds is not None and bounds.low <= truth(case) <= bounds.high for bounds in found) / studies


def coverage_if_decided(chance: float, scenarios: int, studies: int, random: np.random.Generator) -> float:
    """For a rate, if all games of a scenario come out alike, as they may at temperature 0."""
    clusters = np.arange(120) % scenarios
    found = (
        interval(Study(clusters, [rate(chance)(luck[clusters].repeat(ROUNDS))]))
        for luck in random.normal(size=(studies, scenarios))
    )
    return sum(bounds is not None and bounds.low <= chance <= bounds.high for bounds in found) / studies


def coverage_of_points(design: Design, studies: int, random: np.random.Generator) -> float:
    """For a share of all points. Optima are log-normal, and a scenario's size says nothing about its luck."""
    case, held = CASES[4], 0
    for _ in range(studies):
        study = simulate(case, design, random)
        found = interval(study, random.lognormal(sigma=0.6, size=design.scenarios)[study.scenarios].repeat(ROUNDS))
        held += found is not None and found.low <= truth(case) <= found.high
    return held / studies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=500, help="simulated for each case and design")
    studies, random = parser.parse_args().studies, np.random.default_rng(0)
    designs = [Design(*levels) for levels in product(SCENARIOS, GAMES, SCENARIO_PARTS, (True, False))]
    found = np.array([[coverage(case, design, studies, random) for design in designs] for case in CASES])
    kinds = {kind: found[[case.kind == kind for case in CASES]] for kind in dict.fromkeys(c.kind for c in CASES)}

    print(f"| design | {' | '.join(kinds)} |\n|{' --- |' * (len(kinds) + 1)}")
    rows = {"all": [True] * len(designs)}
    rows |= {f"{s} scenarios, {g} games": [d[:2] == (s, g) for d in designs] for s, g in product(SCENARIOS, GAMES)}
    rows |= {"equal clusters": [d.balanced for d in designs], "unequal clusters": [not d.balanced for d in designs]}
    for name, chosen in rows.items():
        print(f"| {name} | {' | '.join(f'{cells[:, chosen].mean():.1%}' for cells in kinds.values())} |")

    for games in (10, 40):
        # With a scenario of its own and no luck in it, each game is its own cluster.
        alone = [coverage(case, Design(games, games, 0, True), 4 * studies, random) for case in CASES]
        cells = (np.mean([c for case, c in zip(CASES, alone, strict=True) if case.kind == kind]) for kind in kinds)
        print(f"| clustered by game, {games} games | {' | '.join(f'{cell:.1%}' for cell in cells)} |")

    decided = [coverage_if_decided(*levels, studies, random) for levels in product((0.05, 0.2, 0.5, 0.9), SCENARIOS)]
    print(f"| the scenario alone decides, 120 games | {np.mean(decided):.1%} (worst {min(decided):.1%}) | | |")

    points = [coverage_of_points(design, studies, random) for design in designs]
    print(f"| a share of all points | | {np.mean(points):.1%} (worst {min(points):.1%}) | |")

    print("\n| kind | case | mean | worst design | best design |\n| --- | --- | --- | --- | --- |")
    for case, cells in zip(CASES, found, strict=True):
        print(f"| {case.kind} | {case.name} | {cells.mean():.1%} | {cells.min():.1%} | {cells.max():.1%} |")


if __name__ == "__main__":
    main()
