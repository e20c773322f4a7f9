"""A figure that is filled from the top down, in points, and is as tall as what was put on it.

Placing things by hand is several times faster than matplotlib's layout engines, which draw everything to measure it.
"""

from collections.abc import Iterable, Sequence
from textwrap import wrap
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Affine2D

from negotiation_analysis.report.charts import Axis, Row
from negotiation_analysis.report.drawing.style import COLOURS, FONT, SMALL, WIDE, fitted, text_width
from negotiation_analysis.report.words import PERCENT, SIGNED, one_line

MARGIN, GAP = 4.0, 18.0
_LETTER = 0.56
"""A generous mean width of a letter in a sentence, as a part of the font's size."""


class Key(NamedTuple):
    """An entry of the legend. Without a marker it is a dashed upright line."""

    label: str
    colour: str
    marker: str = ""


class Rows(NamedTuple):
    """Where rows lie: each one's middle, measured from the top of the first, and the room that labels take."""

    middles: list[float]
    height: float
    indent: float


class Sheet:
    def __init__(self, width: float) -> None:
        self.width = width
        self.narrow = width < WIDE
        self.top = MARGIN
        self._figure = Figure()
        self._from_top = Affine2D()
        self._points = self._from_top + self._figure.dpi_scale_trans
        self._boxes: dict[Axes, tuple[float, float, float, float]] = {}

    def text(self, x: float, y: float, text: str, colour: str = "ink", size: float = FONT, **style: Any) -> None:
        """`y` is the middle of the line."""
        if shown := fitted(text, self.width - 2 * MARGIN, size):
            self._figure.text(
                x, y + 0.35 * size, shown, transform=self._points, color=COLOURS[colour], size=size, **style
            )

    def title(self, x: float, text: str, width: float) -> None:
        self.text(x, self.top + 5, fitted(text, width / 1.12), weight="bold")

    def rules(self, heights: Sequence[float]) -> None:
        """Faint lines across the sheet, which keep a row with its label."""
        lines = [[(MARGIN, y), (self.width - MARGIN, y)] for y in heights]
        style: dict[str, Any] = {"color": COLOURS["rule"], "linewidth": 0.5, "zorder": -1}
        self._figure.add_artist(LineCollection(lines, transform=self._points, **style))

    def axes(self, x: float, width: float, height: float) -> Axes:
        axes = self._figure.add_axes((0, 0, 1, 1))
        self._boxes[axes] = x, self.top, width, height
        return axes

    def legend(self, keys: Sequence[Key]) -> None:
        x = MARGIN
        for key in keys:
            label = fitted(key.label, self.width - 2 * MARGIN - 10)
            if x > MARGIN and x + 10 + text_width(label) > self.width - MARGIN:
                x, self.top = MARGIN, self.top + 12
            y = self.top + 5
            style: dict[str, Any] = {"color": COLOURS[key.colour], "transform": self._points}
            if key.marker:
                self._figure.add_artist(Line2D([x + 3], [y], marker=key.marker, markersize=5, mew=0, **style))
            else:
                self._figure.add_artist(Line2D([x + 3] * 2, [y - 5, y + 5], linewidth=0.9, dashes=(2.5, 1.5), **style))
            self.text(x + 10, y, label)
            x += 22 + text_width(label)
        self.top += 20 * bool(keys)

    def lay_out(self, rows: Sequence[Row], pitch: float) -> Rows:
        """Labels go left of their rows, or above them if that would leave the data too little room."""
        indent = max(text_width(row.label) for row in rows if not row.heading) + 10
        above = indent > (0.42 if self.narrow else 0.4) * self.width
        middles, y = [], 0.0
        for row in rows:
            y += 6 * (row.heading and y > 0) + 10 * (above and not row.heading)
            middles.append(y + (6 if row.heading else pitch / 2))
            y += 13 if row.heading else pitch
        return Rows(middles, y, 0 if above else indent)

    def label(self, rows: Sequence[Row], places: Rows, pitch: float) -> None:
        for row, middle in zip(rows, places.middles, strict=True):
            if row.heading:
                self.text(MARGIN, self.top + middle, fitted(row.label, (self.width - 2 * MARGIN) / 1.12), weight="bold")
            else:
                self.text(MARGIN, self.top + middle - (0 if places.indent else pitch / 2 + 2), row.label)

    def row_axes(self, x: float, width: float, places: Rows, axis: Axis, values: Sequence[float]) -> Axes:
        """Axes whose y is in points from the top, with the scale and its label beneath."""
        axes = self.axes(x, width, places.height)
        low, high = axis.limits or _limits(axis, values)
        locator = MaxNLocator(max(1 if axis.limits else 3, min(5, int(width / 27))), steps=[1, 2, 2.5, 5, 10])
        ticks = [float(tick) for tick in locator.tick_values(low, high) if low - 1e-9 <= tick <= high + 1e-9]
        axes.set_xticks(ticks, [_tick(axis, tick) for tick in ticks])
        axes.set(yticks=[], xlim=(low, high), ylim=(places.height, 0))
        axes.grid(axis="x", clip_on=False)
        if low < 0 < high:
            axes.axvline(0, color=COLOURS["muted"], linewidth=0.7, zorder=1.5)
        self.text(x + width / 2, self.top + places.height + 18, axis.label, "muted", SMALL, ha="center")
        return axes

    def pass_rows(self, places: Rows, axes: Iterable[Axis]) -> None:
        """Move below the rows and their scales."""
        self.top += places.height + (24 if any(axis.label for axis in axes) else 14)

    def footnote(self, text: str) -> None:
        for line in wrap(one_line(text), int(self.width / SMALL / _LETTER)):
            self.text(MARGIN, self.top + 4, line, "muted", SMALL)
            self.top += 9

    def figure(self) -> Figure:
        """The sheet so far. More can be added afterwards."""
        height = self.top + MARGIN
        self._figure.set_size_inches(self.width / 72, height / 72)
        self._from_top.clear().scale(1, -1).translate(0, height).scale(1 / 72)
        for axes, (x, top, width, tall) in self._boxes.items():
            axes.set_position((x / self.width, 1 - (top + tall) / height, width / self.width, tall / height))
        return self._figure


def _limits(axis: Axis, values: Sequence[float]) -> tuple[float, float]:
    low, high = min([0, *values]), max([0, *values])
    pad = 0.06 * (high - low) or 0.05
    return low - pad * (low < 0 or axis.kind in SIGNED), high + pad


def _tick(axis: Axis, value: float) -> str:
    shown = round(100 * value if axis.kind in PERCENT else value, 6) + 0
    text = f"{shown:+g}" if axis.kind in SIGNED and shown else f"{shown:g}"
    return text.replace("-", "−") + "%" * (axis.kind == "share")
