"""Lines."""

from typing import Any

from matplotlib.ticker import MaxNLocator, PercentFormatter

from negotiation_analysis.report.charts import Curves
from negotiation_analysis.report.drawing.sheet import GAP, MARGIN, Key, Sheet
from negotiation_analysis.report.drawing.style import COLOURS, MARKERS

_HEIGHT, _SCALE = 92, 24


def draw_curves(sheet: Sheet, chart: Curves) -> None:
    import seaborn

    markers = [MARKERS[index % len(MARKERS)] for index in range(len(chart.series))]
    sheet.legend([Key(one.label, one.colour, marker) for one, marker in zip(chart.series, markers, strict=True)])
    panels = list(chart.panels.items())
    across = 1 if sheet.narrow else 3 if len(panels) == 3 else min(2, len(panels))
    slot = (sheet.width - 2 * MARGIN + GAP) / across
    for first in range(0, len(panels), across):
        placed = [(MARGIN + _SCALE + n * slot, *panel) for n, panel in enumerate(panels[first : first + across])]
        width = slot - GAP - _SCALE - 4
        for x, title, _ in placed:
            sheet.title(x, title, width)
        sheet.top += 16
        for x, _, lines in placed:
            axes = sheet.axes(x, width, _HEIGHT)
            for line in lines:
                spacing = max(1, len(line.x) // 6)
                style: dict[str, Any] = {"marker": markers[line.series], "markevery": (line.series % spacing, spacing)}
                style |= {"color": COLOURS[chart.series[line.series].colour], "linewidth": 1.2, "markersize": 3.6}
                seaborn.lineplot(x=line.x, y=line.y, ax=axes, estimator=None, mew=0, clip_on=False, **style)
            axes.set(ylim=(0, 1), yticks=[0, 0.5, 1], xlabel=chart.x_label)
            axes.yaxis.set_major_formatter(PercentFormatter(1))
            axes.xaxis.set_major_locator(MaxNLocator(4, integer=True, steps=[1, 2, 5, 10]))
            axes.grid(axis="y", clip_on=False)
        sheet.top += _HEIGHT + 28
