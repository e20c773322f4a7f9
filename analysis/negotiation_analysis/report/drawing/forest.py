"""Dots with intervals."""

from collections.abc import Sequence
from typing import Any

from negotiation_analysis.report.charts import Forest, Panel, Series
from negotiation_analysis.report.drawing.sheet import GAP, MARGIN, Key, Rows, Sheet
from negotiation_analysis.report.drawing.style import COLOURS, MARKERS, SMALL, text_width

_DODGE = 7.5
_NARROWEST_PLOT = 54


def draw_forest(sheet: Sheet, chart: Forest) -> None:
    keys = [Key(one.label, one.colour, MARKERS[index % len(MARKERS)]) for index, one in enumerate(chart.series)]
    sheet.legend(keys + [Key(chart.reference, "ink")] * bool(chart.reference))
    lanes = _lanes(chart)
    pitch = 14 + (_DODGE + 1) * (lanes - 1)
    places = sheet.lay_out(chart.rows, pitch)
    room = sheet.width - 2 * MARGIN - places.indent
    needed = _NARROWEST_PLOT + GAP + max(sum(_column_widths(panel)) for panel in chart.panels)
    across = 1 if sheet.narrow else _evenly(len(chart.panels), max(1, int((room + GAP) / needed)))
    width = (room + GAP) / across - GAP
    for first in range(0, len(chart.panels), across):
        placed = [
            (MARGIN + places.indent + index * (width + GAP), panel)
            for index, panel in enumerate(chart.panels[first : first + across])
        ]
        sheet.top += 8 * bool(first)
        _headings(sheet, placed, width)
        sheet.label(chart.rows, places, pitch)
        if not places.indent or lanes > 1:
            rows = zip(chart.rows, places.middles, strict=True)
            sheet.rules([sheet.top + middle + pitch / 2 - 1 for row, middle in rows if not row.heading])
        for x, panel in placed:
            _panel(sheet, panel, chart.series, places, x, width, pitch, lanes)
        sheet.pass_rows(places, (panel.axis for _, panel in placed))


def _lanes(chart: Forest) -> int:
    """One lane a series if any row holds several marks."""
    shared = any(len({mark.row for mark in panel.marks}) < len(panel.marks) for panel in chart.panels)
    return len(chart.series) if shared else 1


def _evenly(panels: int, most: int) -> int:
    """How many go side by side: four panels are two and two, never three and one."""
    bands = -(-panels // most)
    return -(-panels // bands)


def _column_widths(panel: Panel) -> list[float]:
    table = [panel.columns, *(mark.texts for mark in panel.marks)]
    return [
        6 + max(text_width(texts[index], SMALL) for texts in table if index < len(texts))
        for index in range(max(map(len, table)))
    ]


def _column_ends(panel: Panel, right: float) -> list[float]:
    widths = _column_widths(panel)
    return [right - sum(widths[index + 1 :]) for index in range(len(widths))]


def _headings(sheet: Sheet, placed: Sequence[tuple[float, Panel]], width: float) -> None:
    for x, panel in placed:
        if panel.title:
            left = MARGIN if sheet.narrow else x
            sheet.title(left, panel.title, x + width - left - sum(_column_widths(panel)) * bool(panel.columns))
        for end, column in zip(_column_ends(panel, x + width), panel.columns, strict=False):
            sheet.text(end, sheet.top + 5, column, "muted", SMALL, ha="right")
    sheet.top += 14 * any(panel.title or panel.columns for _, panel in placed)


def _panel(
    sheet: Sheet, panel: Panel, series: Sequence[Series], places: Rows, x: float, width: float, pitch: float, lanes: int
) -> None:
    shown = [value for mark in panel.marks for value in (mark.value, mark.low, mark.high) if value is not None]
    inset = 0 if places.indent else 6
    axes = sheet.row_axes(x + inset, width - inset - sum(_column_widths(panel)) - 4, places, panel.axis, shown)
    ends = _column_ends(panel, x + width)
    if places.indent and lanes == 1:
        guides = sorted({places.middles[mark.row] for mark in panel.marks})
        axes.hlines(guides, *axes.get_xlim(), color=COLOURS["rule"], linewidth=0.4, zorder=0.5)
    for index in sorted({mark.series for mark in panel.marks}):
        marks = [mark for mark in panel.marks if mark.series == index]
        ys = [places.middles[mark.row] + (index - (lanes - 1) / 2) * _DODGE * (lanes > 1) for mark in marks]
        colour = COLOURS[series[index].colour if series else "blue"]
        spans = [(y, m.low, m.high) for y, m in zip(ys, marks, strict=True) if m.low is not None and m.high is not None]
        if spans:
            axes.hlines(*zip(*spans, strict=True), color=colour, linewidth=1.3)
        marker = MARKERS[index % len(MARKERS)]
        axes.plot([mark.value for mark in marks], ys, marker, color=colour, markersize=4.8, mew=0, clip_on=False)
        for y, mark in zip(ys, marks, strict=True):
            for column, text in enumerate(mark.texts):
                sheet.text(ends[column], sheet.top + y, text, "muted" if column else "ink", SMALL, ha="right")
    references = [
        (mark.reference, places.middles[mark.row] - pitch / 2, places.middles[mark.row] + pitch / 2)
        for mark in panel.marks
        if mark.reference is not None
    ]
    if references:
        style: dict[str, Any] = {"linewidth": 0.9, "linestyle": (0, (2.35, 1.54)), "zorder": 1.8, "clip_on": False}
        axes.vlines(*zip(*references, strict=True), color=COLOURS["ink"], **style)
