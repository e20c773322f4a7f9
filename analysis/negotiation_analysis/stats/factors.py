"""What each level of a study's own factors changes, against the same games at the factor's first level."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from negotiation.store.manifest import Factor
from negotiation_analysis.stats.averages import SHARE
from negotiation_analysis.stats.differences import difference_of, holm, matched, sides
from negotiation_analysis.stats.estimate import tabulate
from negotiation_analysis.stats.intervals import Bounds
from negotiation_analysis.stats.selection import DEAL, alike, main_games, unforked
from negotiation_analysis.tables.factors import factor_columns

if TYPE_CHECKING:
    from negotiation_analysis.run import Run

MEASURES = ("efficiency", "share_0", "share_1", "own_share", "broken", "unclear", "cost")


def factor_effects(run: "Run") -> pd.DataFrame:
    """Each level's paired effect, over the main games that agree in all else and in which it reached a seat.

    The measures are a game's `efficiency`, `share_0` and `share_1`; `own_share`, that of the seat with the level if
    only one has it; the parts of its verdicts that are `broken` and `unclear`; and its `cost` in dollars.

    Columns: `factor`, `level`, `against`, `measure`, the means `first` (at the level) and `second`, the fields of an
    Estimate of their difference, which allows for failed games, and `p_holm`, corrected over all levels of all factors
    within each measure.
    """
    table = tabulate(
        (
            (names | {"measure": measure, **sides(pairs)}, difference_of(pairs, bounds))
            for names, first, second, on in _comparisons(run)
            for measure in MEASURES
            for bounds in [Bounds() if measure == "cost" else SHARE]
            if first[measure].notna().any() or measure == "efficiency"
            if len(pairs := matched(first, second, measure, on, bounds))
        ),
        ["factor", "level", "against", "measure", "first", "second"],
    )
    return table.assign(p_holm=table.groupby("measure")["p"].transform(holm))


def _comparisons(run: "Run") -> Iterator[tuple[dict[str, str], pd.DataFrame, pd.DataFrame, list[str]]]:
    columns = factor_columns(run.manifest)
    if not columns or (games := main_games(unforked(run.games))).empty:
        return
    for word in ("broken", "unclear"):
        rates = (run.seats["word"] == word).groupby(run.seats["game_id"]).mean()
        games = games.assign(**{word: games["game_id"].map(rates).astype(float)})
    for column, factor in columns.items():
        rows, (against, *levels) = _reached(run, games, factor), factor.levels
        on = [*alike("levels"), *(other for other in columns if other != column)]
        for level in levels:
            names = {"factor": column, "level": level, "against": against}
            yield names, rows[rows[column] == level], rows[rows[column] == against], on


def _reached(run: "Run", games: pd.DataFrame, factor: Factor) -> pd.DataFrame:
    """A plain level marks no seat, so a game's twins at the other levels say which seats the factor is about."""
    marks = pd.DataFrame([factor.reaches(run.records[name]) for name in games["game_id"]], games.index)
    twins = marks.groupby([games[key] for key in (*DEAL, "pair")], observed=True).transform("any")
    first, second = twins[0], twins[1]
    own = np.select([first & ~second, second & ~first], [games["share_0"], games["share_1"]], np.nan)
    return games.assign(own_share=own)[(first | second) | (not (first | second).any())]
