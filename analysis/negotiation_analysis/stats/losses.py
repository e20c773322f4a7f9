"""The loss ledger as parts of the optimum, and which of its columns is the largest."""

from collections.abc import Sequence
from typing import NamedTuple

import pandas as pd

from negotiation_analysis.stats.averages import SHARE, estimate, means, numbers
from negotiation_analysis.stats.estimate import Estimate
from negotiation_analysis.stats.intervals import difference_interval
from negotiation_analysis.stats.selection import played


class LargestLoss(NamedTuple):
    column: str
    runner_up: str
    lead: Estimate
    """The one minus the other, round by round, as a part of the optimum."""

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


def largest_loss(rounds: pd.DataFrame) -> LargestLoss | None:
    """The largest net cause; None if nothing was lost."""
    shares = _shares(net_losses(rounds))
    sizes = shares[ledger_columns(shares)].mean().sort_values(ascending=False, kind="stable")
    if not len(shares) or sizes.iloc[0] <= 0:
        return None
    first, second = sizes.index[:2]
    lead = estimate(shares, shares[first] - shares[second], SHARE.of_difference(), difference_interval)
    return LargestLoss(first, second, lead)


def ledger_columns(rounds: pd.DataFrame) -> list[str]:
    return [str(column) for column in rounds if str(column).startswith("loss_")]


def _shares(rounds: pd.DataFrame) -> pd.DataFrame:
    rows = played(rounds)
    return rows.assign(**{name: numbers(rows, name) / numbers(rows, "optimum") for name in ledger_columns(rows)})
