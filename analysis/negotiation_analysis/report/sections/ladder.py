"""The ladder: how far each step from silence to full knowledge gets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pandas as pd

from negotiation_analysis import stats
from negotiation_analysis.report.blocks import Block, Cell, Heading, Hint, Prose, Table, Tiles
from negotiation_analysis.report.cells import Estimates, figure, marks, number, tile
from negotiation_analysis.report.charts import Axis, Forest, Mark, Panel, Row
from negotiation_analysis.report.sections.contrasts import contrasts
from negotiation_analysis.report.sections.obstacles import obstacles
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import amount
from negotiation_analysis.stats import Estimate
from negotiation_analysis.stats.rungs import ALONE, NO_TALK, OPEN, OPEN_JOINT, OPTIMUM, POOR, TALK, rungs
from negotiation_analysis.stats.selection import preferring

BASELINES = {
    NO_TALK: "no-talk",
    POOR: "",
    TALK: "",
    OPEN: "transparent",
    OPEN_JOINT: "transparent-joint",
    ALONE: "oracle",
}
ULTIMATUM = "The ultimatum"
_FLAGS = {
    "no-talk": "--no-talk",
    "transparent": "--transparent",
    "transparent-joint": "--transparent --goal joint",
    "oracle": "negotiate probe oracle",
}
_SAME_GAMES = " The pairs’ rungs hold only the games that were played on all of them."
_OTHER_GAMES = " No game was played on all rungs, so they differ in more than their names say."
_MEASURES = ("efficiency", "half_split_efficiency", "ultimatum_efficiency")
MOST_PAIRS_DRAWN = 10


class Step(NamedTuple):
    efficiency: Estimate
    half_split: Estimate
    ultimatum: Estimate
    worse_share: Estimate


Steps = dict[str, Step]
"""By rung."""
Ladder = dict[float, Steps]
"""By M/C."""


def ladder(subject: Subject) -> Iterator[Block]:
    played = rungs(subject.rounds)
    ladders = _ladders(subject, played.rounds)
    pairs = [pair for pair in ladders if pair]
    yield _tiles(subject)
    yield Prose(
        "Each rung removes one obstacle, so a step between rungs estimates what that obstacle costs. Efficiency counts "
        "every round alike, where the points lost weigh a large round more. It can flatter: the half split and the "
        "ultimatum often come close with no understanding, and one seat can take it all. M/C is 0.5 where the seats’ "
        "interests conflict in full, and 1.0 where both can have their best.",
        intro=True,
    )
    caption = (
        "Dots are means, and bars 95% intervals. “Worse” is the worse-off seat’s share of a game’s points; 50% is even."
        + (_SAME_GAMES if played.same_games else _OTHER_GAMES) * (len(played.rounds) > 1)
    )
    title = "Efficiency on each rung, " + (subject.names.pair(pairs[0]) if len(pairs) == 1 else "all pairs")
    groups = {f"M/C {bucket}": {"": steps} for bucket, steps in sorted(ladders[""].items())}
    yield _chart("ladder", title, caption, groups)
    shown = {rung for steps in ladders[""].values() for rung in steps}
    if missing := [baseline for rung, baseline in BASELINES.items() if baseline and rung not in shown]:
        yield Hint("Some rungs were not played. A study adds them with", f"baselines: [{', '.join(missing)}]")
        flags = " | ".join(_FLAGS[baseline] for baseline in missing)
        yield Hint("Or give this report more runs of the same games, one with each of", flags)
    yield from obstacles(subject)
    if len(pairs) > 1:
        drawn = {
            subject.names.pair(pair): {f"M/C {bucket}": steps for bucket, steps in ladders[pair].items()}
            for pair in pairs[:MOST_PAIRS_DRAWN]
        }
        more = f" These are the first {len(drawn)} of {len(pairs)} pairs; the table has all." * (
            len(pairs) > len(drawn)
        )
        yield _chart("ladder-pairs", "The ladder of each pair", caption + more, drawn, folded=True)
    yield _table(subject, {pair: steps for pair, steps in ladders.items() if pair or len(pairs) > 1})
    if found := list(contrasts(subject)):
        yield from (Heading("Which differences hold"), *found)


def _tiles(subject: Subject) -> Tiles:
    main = subject.main
    return Tiles(
        [
            tile("Efficiency", stats.mean(main, "efficiency")),
            tile("Half split", stats.mean(main, "half_split_efficiency")),
            tile("Ultimatum", stats.mean(main, "ultimatum_efficiency")),
            tile("Worse share", subject.worse_share(main)),
            tile("Optimal rounds", stats.mean(main, "optimal")),
            tile("Overdrawn rounds", stats.mean(main, "overdrawn")),
            *([tile("Invalid rounds", stats.mean(main, "invalid"))] if main["invalid"].any() else []),
        ]
    )


def _ladders(subject: Subject, played: dict[str, pd.DataFrame]) -> dict[str, Ladder]:
    """By pair, with "" for all pairs together."""
    ladders: dict[str, Ladder] = {pair: {} for pair in ("", *subject.names.pairs)}
    for rung, rounds in played.items():
        games = subject.within(rounds, subject.games)
        for both in ((rounds.assign(pair=""), games.assign(pair="")), (rounds, games)):
            tables = stats.means(both[0], _MEASURES, ["pair", "mc_bucket"])
            found = Estimates(tables, "pair", "mc_bucket", "measure")
            worse = Estimates(stats.means(both[1], "worse_share", ["pair", "mc_bucket"]), "pair", "mc_bucket")
            for pair, bucket, _ in sorted(found):
                efficiency, half_split, ultimatum = (found[pair, bucket, measure] for measure in _MEASURES)
                ladders[pair].setdefault(bucket, {})[rung] = Step(
                    efficiency, half_split, ultimatum, worse[pair, bucket]
                )
    scenarios = {name for rounds in played.values() for name in rounds["scenario"].unique()}
    tasks = preferring(subject.alone, subject.alone["scenario"].isin(scenarios))
    for pair, steps in ladders.items():
        own = tasks[tasks["agent"].isin(subject.names.pairs.get(pair, subject.agents))]
        for bucket, efficiency in Estimates(stats.means(own, "efficiency", "mc_bucket"), "mc_bucket").items():
            if bucket in steps:
                steps[bucket][ALONE] = Step(efficiency, Estimate(), Estimate(), Estimate())
    return {pair: steps for pair, steps in ladders.items() if steps}


def _chart(name: str, title: str, caption: str, groups: dict[str, dict[str, Steps]], folded: bool = False) -> Forest:
    """`groups` is by the heading of some rows, and then by the title of a panel."""
    rows: list[Row] = []
    found: dict[str, list[Mark]] = {}
    for heading, group in groups.items():
        rows.append(Row(heading, heading=True))
        shown = [rung for rung in BASELINES if any(rung in steps for steps in group.values())]
        for panel, steps in group.items():
            found.setdefault(panel, []).extend(_marks(len(rows), shown, steps))
        rows += map(Row, [*shown, ULTIMATUM, OPTIMUM])
    axis = Axis("Efficiency", limits=(0, 1))
    panels = [Panel(panel, found[panel], axis, ("mean", "worse")) for panel in sorted(found)]
    return Forest(
        name=name, title=title, caption=caption, rows=rows, panels=panels, reference="Half split", folded=folded
    )


def _marks(first_row: int, shown: Sequence[str], steps: Steps) -> Iterator[Mark]:
    first = next(iter(steps.values()))
    half_split, ultimatum = first.half_split.value, first.ultimatum.value
    for row, rung in enumerate(shown, first_row):
        if step := steps.get(rung):
            reference = half_split if step.half_split.value is None else step.half_split.value
            worse = "" if rung == ALONE else amount(step.worse_share.value, digits=0)
            for mark in marks(row, step.efficiency):
                yield mark._replace(texts=(*mark.texts, worse), reference=reference)
    if ultimatum is not None:
        yield Mark(first_row + len(shown), ultimatum, texts=(amount(ultimatum, digits=0),), reference=half_split)
    yield Mark(first_row + len(shown) + 1, 1, texts=("100%",), reference=half_split)


def _table(subject: Subject, ladders: dict[str, Ladder]) -> Table:
    rows = [
        [
            subject.names.pair_cell(pair) if pair else Cell("All pairs"),
            Cell(str(bucket)),
            Cell(rung),
            *map(figure, step),
            number(step.efficiency.games),
        ]
        for pair, by_bucket in ladders.items()
        for bucket, steps in by_bucket.items()
        for rung in BASELINES
        if (step := steps.get(rung))
    ]
    return Table(
        name="ladder",
        title="The ladder by pair and M/C",
        headers=["Pair", "M/C", "Rung", "Efficiency", "Half split", "Ultimatum", "Worse share", "Games"],
        rows=rows,
        caption="With 95% intervals. Alone, each agent of the pair bids for both seats with both project lists.",
        text_columns=3,
        folded=True,
    )
