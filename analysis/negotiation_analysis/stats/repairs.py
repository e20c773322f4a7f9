"""What each repair wins, against the same games without it, and at what price."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from negotiation_analysis.stats.averages import bounds_of, numbers
from negotiation_analysis.stats.differences import difference_of, holm, matched, sides
from negotiation_analysis.stats.estimate import tabulate
from negotiation_analysis.stats.losses import ledger_columns
from negotiation_analysis.stats.selection import alike, main_games, unforked, unrepaired, with_failed


class Arm(NamedTuple):
    repair: str
    repaired: pd.DataFrame
    plain: pd.DataFrame

    def pairs(self, column: str) -> pd.DataFrame:
        return matched(self.repaired, self.plain, column, alike("repairs"))


def repair_effects(rounds: pd.DataFrame, games: pd.DataFrame | None = None) -> pd.DataFrame:
    """Each repair's paired effect on `efficiency`, `overdrawn` and each ledger column (in points a round).

    Columns: `repair`, `measure`, the means `first` (with it) and `second` (without), the fields of an Estimate of
    their difference, and `p_holm`, corrected over the repairs within each measure. With `games`, each effect allows
    for the failed ones.
    """
    measures = ["efficiency", "overdrawn", *ledger_columns(rounds)]
    table = tabulate(
        (
            (
                {"repair": arm.repair, "measure": measure, **sides(pairs)},
                difference_of(pairs, bounds_of(rounds, measure)),
            )
            for arm in arms(with_failed(rounds, games))
            for measure in measures
            if len(pairs := arm.pairs(measure))
        ),
        ["repair", "measure", "first", "second"],
    )
    return table.assign(p_holm=table.groupby("measure")["p"].transform(holm))


def repair_costs(rounds: pd.DataFrame, games: pd.DataFrame) -> pd.DataFrame:
    """One row a repair, over its matched games.

    Columns: `repair`, `games`; `points_won`, `extra_tokens` and `extra_cost`, each a game; `tokens_per_point` and
    `cost_per_point`. A figure is missing if any matched game's is unknown, and a price also if nothing was won.
    """
    spent = games.set_index("game_id")
    per_game = {
        "points": rounds.groupby("game_id", observed=True)["joint"].sum(),
        "tokens": numbers(spent, "input_tokens") + numbers(spent, "output_tokens"),
        "cost": numbers(spent, "cost"),
    }
    totals = rounds.drop_duplicates("game_id").set_index("game_id").assign(**per_game)
    rows = []
    for arm in arms(totals):
        pairs = {name: arm.pairs(name) for name in per_game}
        if count := len(pairs["points"]):
            won, tokens, cost = (
                round((found["first"] - found["second"]).mean(), 9) if len(found) == count else np.nan
                for found in pairs.values()
            )
            prices = [extra / won if won > 0 else np.nan for extra in (tokens, cost)]
            rows.append([arm.repair, count, won, tokens, cost, *prices])
    columns = ["repair", "games", "points_won", "extra_tokens", "extra_cost", "tokens_per_point", "cost_per_point"]
    return pd.DataFrame(rows, columns=columns)


def arms(rounds: pd.DataFrame) -> Iterator[Arm]:
    rows = main_games(unforked(rounds), keep=["repairs"])
    plain = unrepaired(rows)
    for repair, repaired in rows[~plain].groupby("repairs", observed=True):
        yield Arm(str(repair), repaired, rows[plain])
