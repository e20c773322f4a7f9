"""Paired differences, and Holm's correction for a table of them."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from negotiation_analysis.stats.averages import bounds_of, estimate, numbers
from negotiation_analysis.stats.estimate import Estimate
from negotiation_analysis.stats.intervals import Bounds, difference_interval
from negotiation_analysis.stats.selection import DEAL, played


def difference(
    first: pd.DataFrame,
    second: pd.DataFrame,
    column: str,
    on: Sequence[str] = (*DEAL, "pair"),
    bounds: tuple[float, float] | None = None,
) -> Estimate:
    """`first` minus `second`, over the games that agree in the columns `on`. A game with no match is left out."""
    pairs = matched(first, second, column, on)
    return difference_of(pairs, bounds_of(first, column, bounds))


def matched(first: pd.DataFrame, second: pd.DataFrame, column: str, on: Sequence[str]) -> pd.DataFrame:
    """One row for each value of `on` that both sides have, with each side's mean as `first` and `second`."""
    return means_by(first, column, on, "first").merge(means_by(second, column, on, "second"), on=list(on))


def means_by(table: pd.DataFrame, column: str, keys: Sequence[str], name: str) -> pd.DataFrame:
    rows = played(table)
    values = rows[list(keys)].assign(**{name: numbers(rows, column)}).dropna(subset=name)
    return values.groupby(list(keys), observed=True, dropna=False)[[name]].mean().reset_index()


def difference_of(pairs: pd.DataFrame, bounds: Bounds) -> Estimate:
    # Rounded, so that equal scores summed in another order do not pass for variation.
    return estimate(pairs, (pairs["first"] - pairs["second"]).round(12), bounds.of_difference(), difference_interval)


def sides(pairs: pd.DataFrame) -> dict[str, float]:
    return {"first": float(pairs["first"].mean()), "second": float(pairs["second"].mean())}


def holm(p: "pd.Series[float]") -> "pd.Series[float]":
    """Holm's step-down adjustment. A missing p-value is no test, and stays missing."""
    ordered = p.dropna().sort_values()
    return (ordered * np.arange(len(ordered), 0, -1)).cummax().clip(upper=1).reindex(p.index)
