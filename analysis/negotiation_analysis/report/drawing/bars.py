"""Stacked bars."""

from typing import Any

import numpy as np

from negotiation_analysis.report.charts import Bars
from negotiation_analysis.report.drawing.sheet import MARGIN, Key, Sheet
from negotiation_analysis.report.drawing.style import COLOURS, ON_DARK, ON_LIGHT, SMALL, text_width

_PITCH, _THICKNESS = 15, 11


def draw_bars(sheet: Sheet, chart: Bars) -> None:
    values = np.array([row or [0.0] * len(chart.series) for row in chart.values], dtype=float)
    used = [index for index in range(len(chart.series)) if values[:, index].any()]
    sheet.legend([Key(chart.series[index].label, chart.series[index].colour, "s") for index in used])
    places = sheet.lay_out(chart.rows, _PITCH)
    sheet.label(chart.rows, places, _PITCH)
    gains, losses = values.clip(min=0).cumsum(axis=1), values.clip(max=0).cumsum(axis=1)
    starts = np.where(values > 0, gains - values, losses)
    x = MARGIN + (places.indent or 6)
    width = sheet.width - MARGIN - x - 10 - max((text_width(total, SMALL) for total in chart.totals), default=0)
    axes = sheet.row_axes(x, width, places, chart.axis, [gains.max(), losses.min()])
    low, high = axes.get_xlim()
    for index in used:
        colour, rows = chart.series[index].colour, values[:, index].nonzero()[0]
        parts, middles = values[rows, index], np.take(places.middles, rows)
        look: dict[str, Any] = {"color": COLOURS[colour], "edgecolor": COLOURS["paper"], "linewidth": 0.6}
        bars = axes.barh(middles, abs(parts), _THICKNESS, starts[rows, index], **look)
        labels = [_if_it_fits(part, abs(part) / (high - low) * width) for part in parts]
        ink = {"blue": ON_DARK, "ink": COLOURS["paper"]}.get(colour, ON_LIGHT)
        axes.bar_label(bars, labels, label_type="center", color=ink, size=SMALL)
    for total, middle in zip(chart.totals, places.middles, strict=False):
        sheet.text(sheet.width - MARGIN, sheet.top + middle, total, size=SMALL, ha="right")
    sheet.pass_rows(places, [chart.axis])


def _if_it_fits(share: float, room: float) -> str:
    text = f"{100 * share:.0f}".replace("-", "−")
    return text if room > text_width(text, SMALL) + 5 and abs(share) >= 0.005 else ""
