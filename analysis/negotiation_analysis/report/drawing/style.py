"""The look that all figures share. Lengths are in points."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import matplotlib.style
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from negotiation_analysis.report.drawing.fonts import families
from negotiation_analysis.report.words import one_line

# Okabe and Ito's palette, which colour-blind readers can tell apart. The page's CSS has a variable for each name.
COLOURS = {
    "blue": "#0072b2",
    "orange": "#e69f00",
    "green": "#009e73",
    "red": "#d55e00",
    "sky": "#56b4e9",
    "pink": "#cc79a7",
    "grey": "#a3a9b1",
    "ink": "#1b2027",
    "muted": "#59636f",
    "rule": "#e2e5e9",
    "paper": "#fffffe",
}
# For text on a filled shape, whose colour does not change with the page's.
ON_DARK, ON_LIGHT = "#ffffff", "#000000"
MARKERS = "osD^vPX*"
WIDE, NARROW = 504.0, 196.0
FONT, SMALL = 7.5, 7.2


@contextmanager
def styled() -> Iterator[None]:
    """Whatever the user's matplotlibrc says, labels are plain text: never TeX, and never mathematics."""
    settings: dict[str, Any] = {
        "font.family": families(),
        "font.size": FONT,
        "text.color": COLOURS["ink"],
        "text.parse_math": False,
        "axes.facecolor": "none",
        "axes.edgecolor": COLOURS["grey"],
        "axes.linewidth": 0.6,
        "axes.axisbelow": True,
        "axes.labelcolor": COLOURS["muted"],
        "axes.labelsize": SMALL,
        **{f"axes.spines.{side}": False for side in ("left", "right", "top", "bottom")},
        "image.cmap": "viridis",
        "text.hinting": "none",
        "xtick.color": COLOURS["muted"],
        "ytick.color": COLOURS["muted"],
        "xtick.labelsize": SMALL,
        "ytick.labelsize": SMALL,
        "xtick.major.size": 0,
        "ytick.major.size": 0,
        "grid.color": COLOURS["rule"],
        "grid.linewidth": 0.6,
        "svg.fonttype": "none",
        "pdf.fonttype": 42,
    }
    # A glyph that no installed font has is drawn as a box, and the page shows it in the reader's own fonts.
    log = logging.getLogger("matplotlib.font_manager")
    level = log.level
    log.setLevel(logging.ERROR)
    try:
        with warnings.catch_warnings(), matplotlib.style.context(["default", "seaborn-v0_8-white", settings]):
            warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
            yield
    finally:
        log.setLevel(level)


@lru_cache(maxsize=4096)
def _advance(character: str) -> float:
    font = FontProperties(family=families(), size=10)
    # Between two letters, because a space alone has no ink.
    widths = [text_to_path.get_text_width_height_descent(text, font, False)[0] for text in (f"n{character}n", "nn")]
    return float(widths[0] - widths[1]) / 10


def text_width(text: str, size: float = FONT) -> float:
    return size * sum(map(_advance, one_line(text)))


def fitted(text: str, width: float, size: float = FONT) -> str:
    """Cut in the middle, since names that are alike differ at one end."""
    text = shown = one_line(text)
    keep = min(len(text) // 2, 80)
    while keep > 1 and text_width(shown, size) > width + 0.01:
        keep -= 1
        shown = f"{text[:keep]}…{text[-keep:]}"
    return shown
