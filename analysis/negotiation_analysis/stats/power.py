"""The smallest effect that a study could detect, judged from a pilot."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import ndtri, stdtrit

from negotiation.store.manifest import Manifest
from negotiation.store.records import Game
from negotiation.study.jobs import jobs
from negotiation_analysis.stats.averages import FEWEST_SCENARIOS
from negotiation_analysis.stats.differences import matched
from negotiation_analysis.stats.estimate import Estimate
from negotiation_analysis.stats.intervals import ALPHA, Floats, freedom_of, unseen_difference
from negotiation_analysis.stats.selection import DEAL, SETTINGS, alike, main_games, unforked
from negotiation_analysis.tables.factors import factor_columns

POWER = 0.8


class Detectable(NamedTuple):
    """A difference in efficiency between two cells of a study, found 80% of the time at p < 0.05."""

    effect: float
    games: int
    """On each side."""
    scenarios: int
    pilot_games: int
    paired: bool
    """Whether the pilot had matched games. If not, the sides are taken to be unrelated."""
    varied: bool
    """If the pilot's games all came out alike, `effect` is only the least that it could be."""
    factors: Mapping[str, float] = {}
    """The same between two levels of each of the study's factors, which pool the other cells."""


class _Variance(NamedTuple):
    between_scenarios: float
    within: float


def smallest_effect(pilot: pd.DataFrame, study: Manifest) -> Detectable | None:
    """`pilot` is an earlier run's `rounds`. None if it, or the study, has too few games to tell."""
    planned, rounds = _planned(study), unforked(pilot)
    if planned.sum() < 2 or not len(rounds):
        return None
    main = main_games(rounds)
    paired = [found for pairs in _comparisons(rounds, main) if (found := _split(pairs, pairs["difference"]))]
    if not (variances := paired or _unrelated(main)):
        return None
    between, within = np.mean(variances, axis=0)

    def effect_with(games: Floats) -> float:
        count = int(games.sum())
        shares = games / count if len(games) >= FEWEST_SCENARIOS else np.full(count, 1 / count)
        error, freedom = math.sqrt(between * (shares**2).sum() + within / count), freedom_of(shares)
        effect = float(stdtrit(freedom, 1 - ALPHA / 2) + stdtrit(freedom, POWER)) * error
        # Even with no noise at all, an effect must be larger than the room that the interval leaves for unseen games.
        return round(min(1, max(effect, unseen_difference(count, len(shares)))), 4)

    factors = {name: effect_with(games) for name, games in _planned_by_factor(study).items() if games.sum() >= 2}
    sizes = int(planned.sum()), len(planned), rounds["game_id"].nunique()
    return Detectable(effect_with(planned), *sizes, bool(paired), bool(between + within > 1e-18), factors)


def _planned_by_factor(study: Manifest) -> dict[str, Floats]:
    """The main games on each scenario at one level, over all other cells, in which the factor reaches a seat."""
    games = [job for job in jobs(study) if isinstance(job, Game)] if study.factors else []
    planned = {}
    for column, factor in factor_columns(study).items():
        rows = [
            vars(game.conditions)
            | {"repairs": " + ".join(game.repairs), "scenario": game.scenario, "level": factor.level_in(game.levels)}
            for game in games
            if any(factor.reaches(game))
        ]
        if rows and len(factor.levels) > 1:
            main = main_games(pd.DataFrame(rows))
            planned[column] = main[main["level"] == main["level"].iloc[0]]["scenario"].value_counts().to_numpy(float)
    return planned


def _planned(study: Manifest) -> Floats:
    """The games on each scenario in the study's largest cell, over all pairs."""
    design = study.design
    repeats = range(max((cell.games for cell in design.cells), default=0))
    counts = Counter(group[repeat % len(group)] for repeat in repeats for group in design.groups)
    return np.array([count * len(design.pairs) for count in counts.values()], dtype=np.float64)


def _comparisons(rounds: pd.DataFrame, main: pd.DataFrame) -> list[pd.DataFrame]:
    """The pilot's first main cell against each other cell. Taking talk away changes too much to be typical."""
    settings = list(SETTINGS)
    reference = next(iter(main.groupby(settings, observed=True, dropna=False)))[1]
    others = rounds[rounds["talk"].isin(reference["talk"]) & ~rounds["game_id"].isin(reference["game_id"])]
    cells = others.groupby(settings, observed=True, dropna=False)
    found = (matched(cell, reference, "efficiency", [*DEAL, "pair"]) for _, cell in cells)
    return [pairs.assign(difference=pairs["first"] - pairs["second"]) for pairs in found]


def _unrelated(main: pd.DataFrame) -> list[_Variance]:
    """Twice the games' variance about their own pair's mean, as that mean cancels in a matched comparison."""
    games = main.groupby(alike(), observed=True, dropna=False)["efficiency"].mean().reset_index()
    cells = games.groupby(alike(*DEAL), observed=True, dropna=False)["efficiency"]
    if len(games) == cells.ngroups:
        return []
    scale = math.sqrt(2 * (len(games) - 1) / (len(games) - cells.ngroups))
    return [found] if (found := _split(games, scale * (games["efficiency"] - cells.transform("mean")))) else []


def _split(games: pd.DataFrame, values: "pd.Series[float]") -> _Variance | None:
    """One-way analysis of variance. Where it cannot tell the two parts apart, all counts as the games' own."""
    if len(values) < 2:
        return None
    groups, count = values.groupby(games["first_scenario"], observed=True), len(values)
    sizes, total = groups.size().to_numpy(), float(np.var(values.to_numpy(), ddof=1))
    if len(sizes) in (1, count):
        return _Variance(0, total)
    within = float(((values - groups.transform("mean")) ** 2).sum()) / (count - len(sizes))
    between = (total - within) * (count - 1) / (count - (sizes**2).sum() / count)
    return _Variance(between, within) if between > 0 else _Variance(0, total)


def games_to_tell(games: int, spread: float, difference: float) -> int:
    """The games that show a true `difference` 80% of the time, if `games` of them leave this standard error."""
    needed = games * (float(ndtri(1 - ALPHA / 2) + ndtri(POWER)) * spread / difference) ** 2
    return 10 * math.ceil(needed / 10)


def standard_error(difference: Estimate) -> float:
    """What the width of its interval implies."""
    width = (difference.high or 0) - (difference.low or 0)
    return width / 2 / float(stdtrit(difference.clusters - 1, 1 - ALPHA / 2))
