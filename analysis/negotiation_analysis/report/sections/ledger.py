"""The loss ledger."""

from collections.abc import Iterator, Mapping, Sequence

import pandas as pd

from negotiation_analysis import LEDGER
from negotiation_analysis.report.blocks import Block, Prose, Table
from negotiation_analysis.report.cells import explained, figure
from negotiation_analysis.report.charts import Axis, Bars, Colour, Row, Series
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import amount
from negotiation_analysis.stats import Estimate
from negotiation_analysis.stats.losses import points_lost

COLOURS: dict[str, Colour] = {
    "loss_poor_plan": "blue",
    "loss_left_open": "sky",
    "loss_broken_promise": "red",
    "loss_no_agreement": "orange",
    "loss_misassigned": "pink",
    "loss_unread": "grey",
    "loss_invalid": "ink",
}
MOST_PAIRS_DRAWN = 24
Shares = Mapping[str, Estimate]
"""By ledger column."""


def ledger(subject: Subject) -> Iterator[Block]:
    overall = subject.losses
    if not any(share.value for share in overall.values()):
        yield Prose("Every main game reached the optimum in every round, so the ledger is empty.")
        return
    yield Prose(
        "Every point short of the optimum is booked to the step at which it was lost: reaching an agreement, the plan "
        "agreed, keeping to it, or using what was bought. The columns add up exactly to what was lost. Points that "
        "were won back by not keeping to a poor plan are taken off that plan’s loss.",
        intro=True,
    )
    pairs = _shares_by(subject.main, "pair")
    worst = sorted(subject.pairs, key=lambda pair: -_lost(pairs[pair]))
    drawn = {subject.names.pair(pair): pairs[pair] for pair in worst[:MOST_PAIRS_DRAWN]}
    buckets = {f"M/C {bucket}": shares for bucket, shares in _shares_by(subject.main, "mc_bucket").items()}
    more = f" These are the {len(drawn)} worst of {len(pairs)} pairs; the table has all." * (len(pairs) > len(drawn))
    groups = {"By pair": drawn} | ({"By M/C": buckets} if len(buckets) > 1 else {})
    yield stacked("ledger", "Points lost, by cause", f"The figure at the right is the whole loss.{more}", groups)
    yield Table(
        name="ledger",
        title="The ledger’s columns",
        headers=["Column", "Share of all points"],
        rows=[[explained(LEDGER[name].title, LEDGER[name].definition), figure(overall[name])] for name in COLOURS],
        caption="Over all main games, with 95% intervals.",
    )
    used = [name for name in COLOURS if overall[name].value]
    yield Table(
        name="ledger-pairs",
        title="The ledger by pair",
        headers=["Pair", *(LEDGER[name].title for name in used)],
        rows=[[subject.names.pair_cell(pair), *(figure(pairs[pair][name]) for name in used)] for pair in worst],
        caption="Shares of all points, with 95% intervals.",
        folded=True,
    )


def loss_chart(subject: Subject) -> Bars | None:
    """The whole run in one bar, unless the ledger's own chart is that bar."""
    overall = subject.losses
    if subject.label or len(subject.pairs) == 1 or not any(share.value for share in overall.values()):
        return None
    return stacked("losses", "Where the lost points went", "", {"": {"All pairs": overall}})


def stacked(name: str, title: str, caption: str, groups: Mapping[str, Mapping[str, Shares]]) -> Bars:
    """`groups` maps a heading to its bars. A heading is shown only if there are several."""
    rows: list[Row] = []
    bars: list[Shares] = []
    for heading, group in groups.items():
        rows += [Row(heading, heading=True)] * (len(groups) > 1) + list(map(Row, group))
        bars += [{}] * (len(groups) > 1)
        bars += group.values()
    values: list[Sequence[float]] = [[bar[column].value or 0 for column in COLOURS] if bar else [] for bar in bars]
    return Bars(
        name=name,
        title=title,
        caption=caption,
        series=[Series(LEDGER[column].title, colour) for column, colour in COLOURS.items()],
        rows=rows,
        values=values,
        axis=Axis("Share of all points"),
        totals=[amount(_lost(bar)) if bar else "" for bar in bars],
    )


def _shares_by(rounds: pd.DataFrame, column: str) -> dict[str, Shares]:
    return {str(level): points_lost(own) for level, own in rounds.groupby(column, observed=True)}


def _lost(shares: Shares) -> float:
    return sum(share.value or 0 for share in shares.values())
