"""Stacked bars."""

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
    for row, middle in enumerate(places.middles):
        parts = [index for index in used if values[row, index]]
        axes.broken_barh(
            [(starts[row, index], abs(values[row, index])) for index in parts],
            (middle - _THICKNESS / 2, _THICKNESS),
            facecolors=[COLOURS[chart.series[index].colour] for index in parts],
            edgecolor=COLOURS["paper"],
            linewidth=0.6,
        )
        for index in parts:
            size, colour = abs(values[row, index]), chart.series[index].colour
            text = f"{100 * values[row, index]:.0f}".replace("-", "−")
            if size / (high - low) * width > text_width(text, SMALL) + 5 and size >= 0.005:
                ink = {"blue": ON_DARK, "ink": COLOURS["paper"]}.get(colour, ON_LIGHT)
                axes.text(starts[row, index] + size / 2, middle + 2.3, text, color=ink, size=SMALL, ha="center")
        if chart.totals and chart.totals[row]:
            sheet.text(sheet.width - MARGIN, sheet.top + middle, chart.totals[row], size=SMALL, ha="right")
    sheet.pass_rows(places, [chart.axis])
