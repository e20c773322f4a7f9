"""The tables that every probe has."""

from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd

from negotiation_analysis.probes import MEASURES
from negotiation_analysis.report.blocks import Cell, Table
from negotiation_analysis.report.cells import each, figure, number
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import Unit, sentence
from negotiation_analysis.stats import Estimate


def unit_of(measure: str) -> Unit:
    form = MEASURES[measure].form
    return "change" if form.startswith("+") else "share" if form.endswith("%") else "number"


def measured(estimate: Estimate, measure: str) -> Cell:
    return figure(estimate, unit_of(measure), digits=int(MEASURES[measure].form[-2]))


def defined(measures: Sequence[str]) -> str:
    return " ".join(f"{sentence(MEASURES[name].title)}: {MEASURES[name].definition}" for name in measures)


def measures_table(subject: Subject, name: str, title: str, estimates: pd.DataFrame) -> Iterator[Table]:
    """One column a measure; nothing if no measure has data."""
    keys = _keys(estimates)
    measures = list(dict.fromkeys(estimates.dropna(subset="value")["measure"]))
    rows: dict[tuple[Any, ...], dict[str, Estimate]] = {}
    for row, estimate in each(estimates):
        rows.setdefault(tuple(row[key] for key in keys), {})[row["measure"]] = estimate
    if measures:
        yield Table(
            name=name,
            title=title,
            headers=[*map(sentence, keys), *(sentence(MEASURES[measure].title) for measure in measures)],
            rows=[
                [*_labels(subject, levels), *(measured(found[measure], measure) for measure in measures)]
                for levels, found in rows.items()
            ],
            caption=f"With 95% intervals. {defined(measures)}",
            text_columns=len(keys),
            folded=True,
        )


def differences_table(subject: Subject, name: str, differences: pd.DataFrame) -> Iterator[Table]:
    keys = [*_keys(differences), "against"]
    if len(differences):
        yield Table(
            name=name,
            title="Paired differences in score",
            headers=[*map(sentence, keys), "Score", "Score against", "Kept", "Difference"],
            rows=[
                [
                    *_labels(subject, [row[key] for key in keys]),
                    *(number(row[column], "share", 1) for column in ("first", "second", "kept")),
                    figure(estimate, "change"),
                ]
                for row, estimate in each(differences)
            ],
            caption="In percentage points on the same problems, with 95% intervals that are not corrected for their "
            "number. Kept is the one score over the other.",
            text_columns=len(keys),
            folded=True,
        )


def _keys(table: pd.DataFrame) -> list[str]:
    return [key for key in ("agent", "task", "way") if key in table]


def _labels(subject: Subject, levels: Sequence[str]) -> list[Cell]:
    return [subject.names.agent_cell(levels[0]), *map(Cell, levels[1:])]
