"""Clustered means and rates of a table's columns."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np
import pandas as pd

from negotiation.errors import BadInput, unknown
from negotiation.text import counted
from negotiation_analysis.stats.estimate import TOO_FEW, Clustering, Estimate, tabulate
from negotiation_analysis.stats.intervals import Bounds, Codes, Interval, Sample, mean_interval
from negotiation_analysis.stats.selection import played

Values: TypeAlias = "pd.Series[float]"

FEWEST_SCENARIOS = 5
SHARE = Bounds(0, 1)
_WIDE = 0.05
"""From this part of a column's range, an interval around values that never varied needs a word on why."""


def mean(table: pd.DataFrame, column: str, bounds: tuple[float, float] | None = None) -> Estimate:
    """The mean of a column, or the rate of a true-or-false one, over the rows where it is not missing.

    `table` needs `game_id` (or `task_id`), and `first_scenario` (or `scenario`) to cluster by. `bounds` is the range
    that one value can take; it is known for rates, efficiencies, shares and points.
    """
    rows = played(table)
    found = mean_of(rows, numbers(rows, column), bounds_of(rows, column, bounds))
    # A baseline follows from the scenario, so for these scenarios it is exact.
    if column in ("half_split_efficiency", "ultimatum_efficiency") and found.these_scenarios_only:
        return replace(found, low=None, high=None, why="")
    return found


def mean_of(rows: pd.DataFrame, values: Values, limits: Bounds, weights: "Values | None" = None) -> Estimate:
    found = estimate(rows, values, limits, mean_interval, weights)
    if found.low is None or found.high is None or found.high - found.low < _WIDE * (limits.high - limits.low):
        return found
    if values.min() < values.max():
        return found
    seen, unseen = ("always the same", "other results") if found.value else ("never seen", "a higher figure")
    units = counted(found.clusters, found.clustered_by)
    return replace(found, why=f"{seen}, but {units} are {TOO_FEW} {unseen}")


def means(
    table: pd.DataFrame,
    columns: str | Sequence[str],
    by: str | Sequence[str] = (),
    bounds: tuple[float, float] | None = None,
) -> pd.DataFrame:
    """`mean` for each group and column: the `by` columns, `measure`, and the fields of an Estimate."""
    keys = [by] if isinstance(by, str) else list(by)
    rows = played(table)
    groups = list(rows.groupby(keys, observed=True, dropna=False)) if keys else [((), rows)]
    return tabulate(
        (
            (dict(zip(keys, levels, strict=True), measure=column), mean(group, column, bounds))
            for levels, group in groups
            for column in ([columns] if isinstance(columns, str) else columns)
        ),
        [*keys, "measure"],
    )


def estimate(
    rows: pd.DataFrame,
    values: Values,
    bounds: Bounds,
    method: Callable[[Sample, Bounds], Interval | None],
    weights: "Values | None" = None,
) -> Estimate:
    """Without a column that names their games, rows are taken to be one game each."""
    if values.isna().all():
        return Estimate()
    sample, clustered_by = sample_of(rows, values)
    if weights is not None:
        sample = sample._replace(weights=np.asarray(weights[values.notna()], dtype=np.float64))
    bounds = Bounds(min(bounds.low, sample.values.min()), max(bounds.high, sample.values.max()))
    interval = method(sample, bounds)
    return Estimate(
        value=round(sample.mean, 9) + 0.0,
        n=len(sample.values),
        games=int(sample.games.max()) + 1,
        clusters=int(sample.clusters.max()) + 1,
        clustered_by=clustered_by,
        these_scenarios_only=clustered_by != "scenario",
        **(interval._asdict() if interval else {}),
    )


def sample_of(rows: pd.DataFrame, values: Values) -> tuple[Sample, Clustering]:
    """The values that are not missing, in the widest clusters of which there are enough."""
    known = values.notna().to_numpy()

    def codes(*names: str) -> Codes | None:
        name = next((name for name in names if name in rows), None)
        return None if name is None else pd.factorize(rows[name][known])[0]

    games, scenarios = codes("game_id", "task_id"), codes("first_scenario", "scenario")
    sources = codes("fork_game")
    games = np.arange(known.sum()) if games is None or games.min() < 0 else games
    sample = Sample(np.asarray(values, dtype=np.float64)[known], games, games)
    if scenarios is not None and scenarios.min() == 0 and scenarios.max() + 1 >= FEWEST_SCENARIOS:
        return sample._replace(clusters=scenarios), "scenario"
    if sources is None or sources.min() < 0:
        return sample, "game"
    return (sample._replace(clusters=sources), "source game") if sources.max() else (sample, "ending")


def numbers(table: pd.DataFrame, column: str) -> Values:
    if column not in table:
        raise unknown("column", column, map(str, table.columns))
    try:
        return table[column].astype("Float64").astype(float)
    except (TypeError, ValueError):
        raise BadInput(f"The column {column!r} holds neither numbers nor true and false.") from None


def bounds_of(table: pd.DataFrame, column: str, given: tuple[float, float] | None = None) -> Bounds:
    if given:
        return Bounds(*given)
    if column == "worse_share":
        return Bounds(0, 0.5)
    if pd.api.types.infer_dtype(table[column]) == "boolean" or {"efficiency", "share"} & set(column.split("_")):
        return SHARE
    if "optimum" in table and (column == "joint" or column.startswith(("reward_", "loss_"))):
        most = float(numbers(table, "optimum").max())
        return Bounds(-most, 0) if column == "loss_recovered" else Bounds(0, most)
    return Bounds()
