"""Several runs, side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

import pandas as pd

from negotiation.text import counted
from negotiation_analysis import LABELS, stats
from negotiation_analysis.report.blocks import Block, Hint, Prose
from negotiation_analysis.report.cells import Estimates
from negotiation_analysis.report.grids import Measure, chart_of, table_of
from negotiation_analysis.report.sections.ledger import stacked
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import direction, stated
from negotiation_analysis.stats import Estimate
from negotiation_analysis.stats.selection import DEAL, alike

_RESULTS = (
    Measure("efficiency", "Efficiency"),
    Measure("half_split_efficiency", "Half split"),
    Measure("ultimatum_efficiency", "Ultimatum"),
    Measure("worse_share", "Worse share"),
    Measure("optimal", "Optimal rounds"),
    Measure("overdrawn", "Overdrawn rounds"),
    Measure("invalid", "Invalid rounds"),
)
_FAILURES = tuple(Measure(label.name, label.title) for label in LABELS.values() if label.kind == "failure")
_DIFFERENCES = (Measure("efficiency", "Efficiency", "change"), Measure("overdrawn", "Overdrawn rounds", "change"))


def comparison(everyone: Sequence[Subject]) -> Iterator[Block]:
    subjects = [subject for subject in everyone if subject.is_fair_sample]
    if len(subjects) < 2:
        return
    labels = {subject.label: subject.label for subject in subjects}
    columns = [measure.column for measure in (*_RESULTS, *_FAILURES) if measure.column != "worse_share"]
    tables = [stats.means(subject.main, columns).assign(run=subject.label) for subject in subjects]
    found = Estimates(pd.concat(tables), "run", "measure")
    found.update({(subject.label, "worse_share"): subject.worse_share(subject.main) for subject in subjects})
    paired = list(_paired(subjects[0], subjects[1:]))
    yield from (block for block in paired if isinstance(block, Prose | Hint))
    yield chart_of("runs", "Each run’s main games", labels, _RESULTS, found)
    losses = {subject.label: subject.losses for subject in subjects}
    if any(share.value for shares in losses.values() for share in shares.values()):
        yield stacked(
            "runs-ledger", "Points lost, by cause", "The figure at the right is the whole loss.", {"": losses}
        )
    yield table_of("runs-failures", "Failures", "Run", labels, _FAILURES, found, folded=False)
    yield table_of("runs", "Each run’s main games", "Run", labels, _RESULTS, found)
    yield from (block for block in paired if not isinstance(block, Prose | Hint))


def _paired(first: Subject, others: Sequence[Subject]) -> Iterator[Block]:
    table = pd.DataFrame(
        {"run": other.label, "measure": measure.column, **asdict(_difference(other, first, measure.column))}
        for other in others
        for measure in _DIFFERENCES
    )
    found = Estimates(table, "run", "measure")
    efficiency = table[table["measure"] == "efficiency"]
    for other, p in zip(others, stats.holm(efficiency["p"].astype(float)), strict=True):
        change = found[other.label, "efficiency"]
        if not change.n and change.failures:
            yield Prose(f"“{other.label}” cannot be set against “{first.label}”: {stated(change)}.", lead=True)
            continue
        if not change.n:
            text = f"{other.label} shares no game with {first.label}, so no difference is tested."
            yield Hint(f"{text} Play both with the same", "--scenario and --seed")
            continue
        verdict = {1: "is higher than", -1: "is lower than", 0: "cannot be told from that"}[direction(change, p)]
        yield Prose(
            f"Over {counted(change.n, 'matched game')}, efficiency in “{other.label}” {verdict} in “{first.label}”: "
            f"{stated(change, 'change', 'percentage points')}.",
            lead=True,
        )
    if rows := {other.label: other.label for other in others if found[other.label, "efficiency"].n}:
        caption = (
            "In percentage points, between games with the same scenario and seed. "
            "Where the runs name their pairs in another order, the agents hold each other’s seats."
        )
        yield table_of("runs-paired", f"Each run minus {first.label}", "Run", rows, _DIFFERENCES, found, caption)


def _difference(one: Subject, other: Subject, column: str) -> Estimate:
    """Matched as closely as the runs allow: they may differ in their agents, in their conditions, or in both.

    A scenario that was edited between the runs is another scenario, whatever its id.
    """
    keys = (alike(), [*DEAL, "pair"], alike("pair"), list(DEAL))
    mine, theirs = one.run.manifest.scenarios, other.run.manifest.scenarios
    namesakes = [name for name in mine.keys() & theirs.keys() if mine[name].menus != theirs[name].menus]
    first, second = (stats.main_games(stats.with_failed(each.rounds, each.games)) for each in (one, other))
    comparable = first[~first["game_id"].isin(first.loc[first["scenario"].isin(namesakes), "game_id"])]
    found = (stats.difference(comparable, second, column, on) for on in keys)
    return next((estimate for estimate in found if estimate.n or estimate.failures), Estimate())
