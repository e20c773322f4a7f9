"""Paired differences that allow for failed games, and Holm's correction for a table of them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from negotiation.errors import unknown
from negotiation_analysis.stats.averages import bounds_of, estimate, numbers
from negotiation_analysis.stats.estimate import WIDENED, Estimate
from negotiation_analysis.stats.intervals import Bounds, difference_interval
from negotiation_analysis.stats.selection import DEAL, failed, played

SIDES = ("first", "second")


def difference(
    first: pd.DataFrame,
    second: pd.DataFrame,
    column: str,
    on: Sequence[str] = (*DEAL, "pair"),
    bounds: tuple[float, float] | None = None,
) -> Estimate:
    """`first` minus `second`, over the games that agree in the columns `on`. A game with no match is left out.

    A row whose `status` is "failed", as in `games` or from `with_failed`, is a game that could have scored anything
    within `bounds`. The value is that of the pairs that finished, and the interval and `p` hold however the others
    would have ended. With no value, `why` gives the reason.
    """
    pairs = matched(first, second, column, on, bounds)
    if pairs.empty:
        return Estimate(why=_why_unmatched(first, second, column, on))
    return difference_of(pairs, _bounds(first, second, column, bounds))


def matched(
    first: pd.DataFrame,
    second: pd.DataFrame,
    column: str,
    on: Sequence[str],
    bounds: tuple[float, float] | None = None,
) -> pd.DataFrame:
    """One row for each value of `on` that both sides have, with the columns of `side` for `first` and `second`."""
    limits = _bounds(first, second, column, bounds)
    return side(first, column, on, "first", limits).merge(side(second, column, on, "second", limits), on=list(on))


def side(table: pd.DataFrame, column: str, keys: Sequence[str], name: str, bounds: Bounds) -> pd.DataFrame:
    """For each value of `keys`: the mean of the finished games as `name`, the mean had the failed ones scored
    `name_least` and `name_most`, and their number as `name_failed`."""
    if absent := [key for key in keys if key not in table]:
        raise unknown("column", absent[0], map(str, table.columns))
    rows = played(table)
    lost = failed(rows)
    values = numbers(rows, column).mask(lost)
    once = lost & ~rows["game_id"].duplicated() if "game_id" in rows and lost.any() else lost
    means = {
        name: values,
        f"{name}_least": values.mask(lost, bounds.low),
        f"{name}_most": values.mask(lost, bounds.high),
    }
    counted = rows[list(keys)].assign(**means, **{f"{name}_failed": once})[values.notna() | lost]
    groups = counted.groupby(list(keys), observed=True, dropna=False)
    return groups[list(means)].mean().assign(**{f"{name}_failed": groups[f"{name}_failed"].sum()}).reset_index()


def difference_of(pairs: pd.DataFrame, bounds: Bounds) -> Estimate:
    """The difference of what `matched` gives."""
    values = pairs["first"] - pairs["second"]
    extremes = pairs["first_least"] - pairs["second_most"], pairs["first_most"] - pairs["second_least"]
    first, second = (int(pairs[f"{name}_failed"].sum()) for name in SIDES)
    return bounded(pairs, values, extremes, (first, second), bounds.of_difference())


def bounded(
    rows: pd.DataFrame,
    values: "pd.Series[float]",
    extremes: "tuple[pd.Series[float], pd.Series[float]]",
    failures: tuple[int, int],
    bounds: Bounds,
) -> Estimate:
    """The mean of some differences, with an interval that also spans those of their worst and their best case."""

    def of(differences: "pd.Series[float]") -> Estimate:
        # Rounded, so that equal scores summed in another order do not pass for variation.
        return estimate(rows, differences.round(12), bounds, difference_interval)

    found = replace(of(values), failed_first=failures[0], failed_second=failures[1])
    if not any(failures):
        return found
    if found.value is None:
        return replace(found, why="every matched pair has a failed game")
    if not np.isfinite(bounds).all():
        return replace(found, low=None, high=None, p=None, why="no bound on what the failed games would have scored")
    cases = [found, *map(of, extremes)]
    ends = [end for case in cases for end in (case.low, case.high) if end is not None]
    if len(ends) < 2 * len(cases):
        return replace(found, low=None, high=None, p=None)
    one_way = len({np.sign(case.value or 0) for case in cases}) == 1
    p = max(case.p or 0 for case in cases) if one_way else 1.0
    return replace(found, low=min(ends), high=max(ends), p=p, why=WIDENED)


def complete(pairs: pd.DataFrame) -> pd.DataFrame:
    """The pairs with a result on both sides."""
    return pairs.dropna(subset=list(SIDES))


def sides(pairs: pd.DataFrame) -> dict[str, float]:
    return {name: float(complete(pairs)[name].mean()) for name in SIDES}


def _bounds(first: pd.DataFrame, second: pd.DataFrame, column: str, given: tuple[float, float] | None) -> Bounds:
    """A side whose games all failed does not show the column's range."""
    shown = [table for table in (first, second) if numbers(table, column).notna().any()] or [first]
    found = [bounds_of(table, column, given) for table in shown]
    return Bounds(min(each.low for each in found), max(each.high for each in found))


def _why_unmatched(first: pd.DataFrame, second: pd.DataFrame, column: str, on: Sequence[str]) -> str:
    for name, rows in zip(SIDES, map(played, (first, second)), strict=True):
        if rows.empty:
            return f"no data: the {name} table has no rows that count"
        if numbers(rows, column).isna().all():
            return f"no data: {column} is missing in every row of the {name} table"
    apart = [key for key in on if not first[key].isin(second[key]).any()]
    if not apart:
        return f"no games match: none with a value of {column} agree in all of {', '.join(on)}"
    return f"no games match: the tables share no {' and no '.join(apart)}; `on` names the columns that must agree"


def holm(p: "pd.Series[float]") -> "pd.Series[float]":
    """Holm's step-down adjustment. A missing p-value is no test, and stays missing."""
    ordered = p.dropna().sort_values()
    return (ordered * np.arange(len(ordered), 0, -1)).cummax().clip(upper=1).reindex(p.index)
