"""The commonest display: estimates by row and measure, as a chart with a panel a measure and as a table."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from negotiation_analysis.report.blocks import Cell, Table
from negotiation_analysis.report.cells import Estimates, figure, marks
from negotiation_analysis.report.charts import Axis, Forest, Panel, Row
from negotiation_analysis.report.words import Unit

_AXES: dict[Unit, Axis] = {
    "share": Axis("", limits=(0, 1)),
    "change": Axis("Percentage points", "change"),
    "number": Axis("", "number"),
    "gain": Axis("", "gain"),
}


class Measure(NamedTuple):
    column: str
    title: str
    unit: Unit = "share"


def chart_of(
    name: str, title: str, rows: Mapping[Any, str], measures: Sequence[Measure], found: Estimates, caption: str = ""
) -> Forest:
    """`found` is keyed by a key of `rows` and a measure's column. A measure without data gets no panel."""
    panels = []
    for column, heading, unit in measures:
        digits = int(unit != "share")
        if dots := [mark for row, key in enumerate(rows) for mark in marks(row, found[key, column], unit, digits)]:
            panels.append(Panel(heading, dots, _AXES[unit]))
    caption = f"Bars are 95% intervals. {caption}".strip()
    return Forest(name=name, title=title, caption=caption, rows=list(map(Row, rows.values())), panels=panels)


def table_of(
    name: str,
    title: str,
    header: str,
    rows: Mapping[Any, str | Cell],
    measures: Sequence[Measure],
    found: Estimates,
    caption: str = "",
    folded: bool = True,
) -> Table:
    return Table(
        name=name,
        title=title,
        headers=[header, *(measure.title for measure in measures)],
        rows=[
            [
                label if isinstance(label, Cell) else Cell(label),
                *(figure(found[key, measure.column], measure.unit, counted=True) for measure in measures),
            ]
            for key, label in rows.items()
        ],
        caption=f"With 95% intervals and denominators. {caption}".strip(),
        folded=folded,
    )
