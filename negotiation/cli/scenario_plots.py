"""The Pareto front, in the terminal and as a figure."""

from pathlib import Path
from typing import NamedTuple

from rich.text import Text

from negotiation.errors import BadInput
from negotiation.game import Number
from negotiation.game.facts import Explained

FORMATS = (".png", ".pdf", ".svg")
_COLUMNS, _ROWS = 45, 13


class Series(NamedTuple):
    label: str
    points: list[list[Number]]
    symbol: str
    marker: str
    colour: str
    area: int


def _series(facts: Explained) -> list[Series]:
    """Later ones are drawn over earlier ones, and are smaller in a figure so that all stay visible."""
    optima = sorted({(mine["reward"], theirs["reward"]) for mine, theirs in facts["optima"]})
    front = "Pareto front" if facts["pareto_complete"] else "Pareto front (some of its points)"
    greedy = "two greedy seats" + " (overdrawn)" * facts["greedy"]["overdrawn"]
    return [
        Series(front, facts["pareto"], "o", "o", "#0072b2", 36),
        Series("optimum", list(map(list, optima)), "*", "*", "#009e73", 260),
        Series("half split", [facts["half_split"]], "h", "s", "#e69f00", 30),
        *([Series("ultimatum", [facts["ultimatum"]], "u", "D", "#cc79a7", 24)] if facts["ultimatum"] else []),
        Series(greedy, [facts["greedy"]["rewards"]], "g", "X", "#d55e00", 36),
    ]


def front_as_text(facts: Explained) -> Text:
    widest, tallest = facts["solo"]
    cells: dict[tuple[int, int], Series] = {}
    legend = []
    for series in _series(facts):
        places = [(_cell(x, widest, _COLUMNS), _cell(y, tallest, _ROWS)) for x, y in series.points]
        hidden = cells.get(places[0]) if series.symbol.isalpha() and len(places) == 1 else None
        legend.append(Text.assemble((series.symbol, series.colour), f" {series.label}"))
        if hidden:
            legend[-1].append(f", under the {hidden.symbol} near ({series.points[0][0]:g}, {series.points[0][1]:g})")
        else:
            cells |= dict.fromkeys(places, series)
    margin = max(len(str(tallest)), len("seat 1"))
    lines = [Text("seat 1".rjust(margin))]
    for down, row in enumerate(reversed(range(_ROWS))):
        tick = f"{tallest} ┤" if down == 0 else "│" if row else "0 ┤"
        marks = (cells.get((column, row)) for column in range(_COLUMNS))
        lines.append(Text.assemble(tick.rjust(margin + 2), *((m.symbol, m.colour) if m else " " for m in marks)))
        lines[-1].rstrip()
    lines.append(Text(f"{' ' * margin} └┬{'─' * (_COLUMNS - 2)}┬ seat 0"))
    lines.append(Text(f"{' ' * margin}  0{widest!s:>{_COLUMNS - 1}}"))
    return Text("\n").join([*lines, Text("   ").join(legend)])


def _cell(value: Number, most: Number, cells: int) -> int:
    return round(value / most * (cells - 1)) if most else 0


def save_front(facts: Explained, path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise BadInput(f"--plot {path}: the name must end in {', '.join(FORMATS)}.")
    from matplotlib.figure import Figure

    figure = Figure(figsize=(5.2, 5.6), layout="constrained")
    axes = figure.subplots()
    reach = 1.06 * max(facts["solo"])
    for series in _series(facts):
        xs, ys = zip(*series.points, strict=True)
        axes.scatter(
            xs, ys, series.area, series.colour, marker=series.marker, label=series.label, clip_on=False, zorder=3
        )
    joint = facts["joint"]
    axes.axline((0, joint), slope=-1, color="0.7", linestyle="--", linewidth=1, label=f"{joint} points together")
    axes.set(xlim=(0, reach), ylim=(0, reach), xlabel="Points of seat 0", ylabel="Points of seat 1", aspect="equal")
    axes.set_title(f"{facts['id']}: optimum {joint}, M/C {facts['mc_ratio']:.2f}", parse_math=False, pad=12)
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside lower center", ncols=2, frameon=False, labelspacing=0.8)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        figure.savefig(path, dpi=200)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
