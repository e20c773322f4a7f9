"""What a figure shows, as plain data. `drawing` turns it into pictures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from negotiation_analysis.report.words import Unit

Colour = Literal["blue", "orange", "green", "red", "sky", "pink", "grey", "ink"]


class Axis(NamedTuple):
    """Without limits it fits the data and zero."""

    label: str
    kind: Unit = "share"
    limits: tuple[float, float] | None = None


class Series(NamedTuple):
    label: str
    colour: Colour


class Mark(NamedTuple):
    """A dot with its interval. `texts` go in the columns beside the panel; `reference` is a dashed line in its row."""

    row: int
    value: float
    low: float | None = None
    high: float | None = None
    texts: tuple[str, ...] = ()
    series: int = 0
    reference: float | None = None
    caveat: str = ""


class Panel(NamedTuple):
    title: str
    marks: Sequence[Mark]
    axis: Axis
    columns: tuple[str, ...] = ()


class Row(NamedTuple):
    label: str
    heading: bool = False


class Line(NamedTuple):
    series: int
    x: Sequence[float]
    y: Sequence[float]


class Grid(NamedTuple):
    """Shares by row and column, with None where there is no game."""

    title: str
    values: Sequence[Sequence[float | None]]


@dataclass(frozen=True, kw_only=True)
class Chart:
    """`name` names the files. A `folded` chart opens on request."""

    name: str
    title: str
    caption: str
    series: Sequence[Series] = ()
    folded: bool = False

    @property
    def caveats(self) -> set[str]:
        return set()


@dataclass(frozen=True, kw_only=True)
class Forest(Chart):
    """Dots with intervals, in panels that share their rows."""

    rows: Sequence[Row]
    panels: Sequence[Panel]
    reference: str = ""
    """What the marks' reference lines stand for."""

    @property
    def caveats(self) -> set[str]:
        return {mark.caveat for panel in self.panels for mark in panel.marks}


@dataclass(frozen=True, kw_only=True)
class Bars(Chart):
    """One stacked bar a row, with one value for each series. Negative values go left of zero."""

    rows: Sequence[Row]
    values: Sequence[Sequence[float]]
    axis: Axis
    totals: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class HeatMaps(Chart):
    """Square grids, whose rows and columns share their labels."""

    labels: Sequence[str]
    grids: Sequence[Grid]


@dataclass(frozen=True, kw_only=True)
class Curves(Chart):
    """Shares against `x_label`. `panels` maps a title to its lines."""

    panels: Mapping[str, Sequence[Line]]
    x_label: str
