"""Heat maps."""

import numpy as np
import seaborn

from negotiation_analysis.report.charts import Grid, HeatMaps
from negotiation_analysis.report.drawing.sheet import GAP, MARGIN, Sheet
from negotiation_analysis.report.drawing.style import COLOURS, ON_DARK, ON_LIGHT, SMALL, fitted, text_width

_SMALLEST_CELL, _LARGEST_CELL = 17, 60


def draw_heat_maps(sheet: Sheet, chart: HeatMaps) -> None:
    indent = min(max(map(text_width, chart.rows)), 0.36 * sheet.width) + 8
    room, count = sheet.width - 2 * MARGIN - indent, len(chart.columns)
    fit = int((room + GAP) / (max(count * _SMALLEST_CELL, 100) + GAP))
    across = len(chart.grids) if fit >= len(chart.grids) else 1
    cell = min(_LARGEST_CELL if count > 1 else 2 * _LARGEST_CELL, ((room + GAP) / across - GAP) / count)
    pitch = min(20, max(cell, 9))
    slot = (room + GAP) / across
    labels = [fitted(column, 90, SMALL) for column in chart.columns]
    longest = max(text_width(label, SMALL) for label in labels)
    upright = longest > cell - 2
    for first in range(0, len(chart.grids), across):
        placed = [(MARGIN + indent + n * slot, grid) for n, grid in enumerate(chart.grids[first : first + across])]
        for x, grid in placed:
            sheet.title(x, grid.title, slot - GAP)
        sheet.top += 14
        for index, row in enumerate(chart.rows):
            sheet.text(MARGIN, sheet.top + (index + 0.5) * pitch, fitted(row, indent - 8))
        below = sheet.top + pitch * len(chart.rows)
        for x, grid in placed:
            _cells(sheet, grid, x, cell, pitch)
            for index, label in enumerate(labels):
                middle = x + (index + 0.5) * cell
                if upright:
                    sheet.text(
                        middle + 2, below + 1, label, size=SMALL, ha="right", rotation=90, rotation_mode="anchor"
                    )
                else:
                    sheet.text(middle, below + 7, label, size=SMALL, ha="center")
        sheet.top = below + (longest + 10 if upright else 18)


def _cells(sheet: Sheet, grid: Grid, x: float, cell: float, pitch: float) -> None:
    values = np.array(grid.values, dtype=float)
    rows, columns = values.shape
    axes = sheet.axes(x, cell * columns, pitch * rows)
    colours = seaborn.color_palette("mako_r", as_cmap=True)
    # The darkest fifth of the scale is left out, since it would vanish on a dark page.
    axes.pcolormesh(values, cmap=colours, vmin=0, vmax=1.25, edgecolor=COLOURS["paper"], linewidth=1)
    axes.set(xticks=[], yticks=[], ylim=(rows, 0))
    if cell < _SMALLEST_CELL - 4:
        return
    for (row, column), value in np.ndenumerate(values):
        text = "–" if np.isnan(value) else f"{100 * value:.0f}"
        ink = COLOURS["muted"] if np.isnan(value) else ON_DARK if value > 0.52 else ON_LIGHT
        axes.text(column + 0.5, row + 0.5 + 2.3 / pitch, text, color=ink, size=SMALL, ha="center")
