"""Heat maps."""

import numpy as np

from negotiation_analysis.report.charts import HeatMaps
from negotiation_analysis.report.drawing.sheet import GAP, MARGIN, Sheet
from negotiation_analysis.report.drawing.style import COLOURS, SMALL, fitted, text_width

_SMALLEST_CELL, _LARGEST_CELL = 17, 60
# The darkest fifth of the scale is left out, since it would vanish on a dark page.
_LOOK = {"cmap": "mako_r", "vmin": 0, "vmax": 125, "fmt": ".0f", "cbar": False, "linewidths": 1}


def draw_heat_maps(sheet: Sheet, chart: HeatMaps) -> None:
    import seaborn  # It takes most of a second to import, and many reports have no such chart.

    count = len(chart.labels)
    indent = min(max(map(text_width, chart.labels)) + 10, 0.36 * sheet.width) + 8
    room = sheet.width - 2 * MARGIN - indent
    fit = int((room + GAP) / (max(count * _SMALLEST_CELL, 85) + GAP))
    across = len(chart.grids) if fit >= len(chart.grids) else 1
    slot = (room + GAP) / across
    cell = min(_LARGEST_CELL, (slot - GAP) / count)
    pitch = min(20, max(cell, 9))
    rows = columns = chart.labels
    # Names that do not fit under their columns give way to numbers, which read better than text on its side.
    if max(text_width(label, SMALL) for label in columns) > cell:
        columns = [str(number) for number in range(1, count + 1)]
        rows = [f"{number} {label}" for number, label in zip(columns, rows, strict=True)]
    for first in range(0, len(chart.grids), across):
        placed = [(MARGIN + indent + n * slot, grid) for n, grid in enumerate(chart.grids[first : first + across])]
        for x, grid in placed:
            sheet.title(x, grid.title, slot - GAP)
        sheet.top += 14
        for index, row in enumerate(rows):
            sheet.text(MARGIN, sheet.top + (index + 0.5) * pitch, fitted(row, indent - 6))
        for x, grid in placed:
            axes = seaborn.heatmap(
                100 * np.array(grid.values, dtype=float),
                ax=sheet.axes(x, cell * count, pitch * count),
                annot=cell >= _SMALLEST_CELL - 4,
                annot_kws={"size": SMALL},
                yticklabels=False,
                xticklabels=False,
                linecolor=COLOURS["paper"],
                **_LOOK,
            )
            axes.set_xticks(np.arange(count) + 0.5, columns, color=COLOURS["ink"])
        sheet.top += pitch * count + 18
