"""All of one probe's tables, and a few figures an agent from all probes."""

from collections.abc import Callable
from typing import NamedTuple

import pandas as pd

from negotiation_analysis.probes.details import curves, ignored_turns, pass_at_k
from negotiation_analysis.probes.estimates import behaviours, differences, scores
from negotiation_analysis.probes.trials import groups, labels_of
from negotiation_analysis.stats.estimate import Estimate, tabulate

_DETAILS = {"oracle": [pass_at_k], "sharded": [ignored_turns], "explore": [curves]}


class _Headline(NamedTuple):
    probe: str
    table: Callable[[pd.DataFrame, str], pd.DataFrame]
    ways: tuple[str, ...]
    """The only ones that it needs."""
    row: dict[str, str]


_HEADLINES = {
    "oracle_efficiency": _Headline("oracle", scores, (), {"measure": "efficiency"}),
    "full_score": _Headline("sharded", scores, ("full",), {"measure": "score"}),
    "sharded_change": _Headline("sharded", differences, ("full", "sharded"), {}),
    "evolving_change": _Headline("evolving", differences, ("control", "evolving"), {}),
    "explore_score": _Headline("explore", scores, ("plain",), {"measure": "score"}),
    "explore_lead": _Headline("explore", differences, ("plain",), {"against": "explore_exploit"}),
}


def tables(tasks: pd.DataFrame, probe: str) -> dict[str, pd.DataFrame]:
    shared = {table.__name__: table(tasks, probe) for table in (scores, differences, behaviours)}
    return shared | {table.__name__: table(tasks) for table in _DETAILS.get(probe, ())}


def profile(tasks: pd.DataFrame) -> pd.DataFrame:
    """`agent`, `probe`, `measure` and the fields of an Estimate. A figure that the run cannot give has no row."""
    keys, found = labels_of(tasks, "oracle"), []
    for measure, headline in _HEADLINES.items():
        needed = tasks[tasks["way"].isin(headline.ways)] if headline.ways and "way" in tasks else tasks
        table = headline.table(needed, headline.probe)
        for column, level in headline.row.items():
            table = table[table[column] == level]
        # Of explore's tasks, the last is all of them pooled, or the only one.
        for labels, group in groups(table, keys):
            found.append(({**labels, "probe": headline.probe, "measure": measure}, Estimate.of(group.iloc[-1])))
    return tabulate(found, [*keys, "probe", "measure"])
