"""The loss ledger as parts of the optimum, and which of its columns is the largest."""

from collections.abc import Sequence
from typing import NamedTuple

import pandas as pd

from negotiation_analysis.stats.averages import SHARE, Values, estimate, mean_of, means, numbers
from negotiation_analysis.stats.estimate import Estimate
from negotiation_analysis.stats.intervals import difference_interval
from negotiation_analysis.stats.selection import played


class LargestLoss(NamedTuple):
    column: str
    runner_up: str
    lead: Estimate
    """The one minus the other, as a share of all points."""

    @property
    def is_clear(self) -> bool:
        return self.lead.low is not None and self.lead.low > 0


def net_losses(rounds: pd.DataFrame) -> pd.DataFrame:
    """`rounds` with `loss_recovered` set against the poor plan that it made good, and then dropped.

    In each round the causes that are left add up to what was lost, and none is negative.
    """
    if "loss_recovered" not in rounds:
        return rounds
    poor_plan = (rounds["loss_poor_plan"] + rounds["loss_recovered"]).round(9)
    return rounds.assign(loss_poor_plan=poor_plan).drop(columns="loss_recovered")


def loss_shares(rounds: pd.DataFrame, by: str | Sequence[str] = ()) -> pd.DataFrame:
    """`means` of each ledger column over its round's optimum. A group's values add up to 1 minus its efficiency."""
    shares = _shares(rounds)
    tables = [
        means(shares, name, by, (-1, 0) if name == "loss_recovered" else SHARE) for name in ledger_columns(rounds)
    ]
    return pd.concat(tables, ignore_index=True)


def share_of_points(rounds: pd.DataFrame, points: Values) -> Estimate:
    """The total of `points` over the total optimum, so that it agrees with the counts of points beside it."""
    optimum = numbers(rounds, "optimum")
    return mean_of(rounds, points / optimum, SHARE, weights=optimum)


def points_lost(rounds: pd.DataFrame) -> dict[str, Estimate]:
    """`share_of_points` for each net cause. They add up to the share of all points that was lost."""
    rows = net_losses(played(rounds))
    return {name: share_of_points(rows, numbers(rows, name)) for name in ledger_columns(rows)}


def largest_loss(rounds: pd.DataFrame) -> LargestLoss | None:
    """The net cause that lost the most points; None if nothing was lost."""
    rows = net_losses(played(rounds))
    sizes = rows[ledger_columns(rows)].sum().sort_values(ascending=False, kind="stable")
    if not len(rows) or sizes.iloc[0] <= 0:
        return None
    first, second = sizes.index[:2]
    optimum = numbers(rows, "optimum")
    lead = (numbers(rows, first) - numbers(rows, second)) / optimum
    return LargestLoss(first, second, estimate(rows, lead, SHARE.of_difference(), difference_interval, optimum))


def ledger_columns(rounds: pd.DataFrame) -> list[str]:
    return [str(column) for column in rounds if str(column).startswith("loss_")]


def _shares(rounds: pd.DataFrame) -> pd.DataFrame:
    rows = played(rounds)
    return rows.assign(**{name: numbers(rows, name) / numbers(rows, "optimum") for name in ledger_columns(rows)})
