"""Heat maps."""

import numpy as np
import seaborn

from negotiation_analysis.report.charts import Grid, HeatMaps
from negotiation_analysis.report.drawing.sheet import GAP, MARGIN, Sheet
from negotiation_analysis.report.drawing.style import COLOURS, ON_DARK, ON_LIGHT, SMALL, fitted, text_width

_SMALLEST_CELL, _LARGEST_CELL = 17, 60


def draw_heat_maps(sheet: Sheet, chart: HeatMaps) -> None:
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
            _cells(sheet, grid, x, cell, pitch)
            for index, column in enumerate(columns):
                sheet.text(x + (index + 0.5) * cell, sheet.top + pitch * count + 7, column, size=SMALL, ha="center")
        sheet.top += pitch * count + 18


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
