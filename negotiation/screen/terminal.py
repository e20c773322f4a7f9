"""All printing. Results go to stdout and the rest to stderr; no text is ever taken as markup or escape codes."""

import json
import os
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from negotiation.text import printable, wrapped

if TYPE_CHECKING:
    from rich.console import Console


def console(stderr: bool = False) -> "Console":
    from rich.console import Console

    # A pipe has no width, and a row that is folded cannot be searched.
    width = None if (sys.stderr if stderr else sys.stdout).isatty() else 1_000_000
    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False, width=width, force_jupyter=False)
    # Rich would exit, and a reader that has left must not end a run with calls in flight.
    made.on_broken_pipe = lambda: os.dup2(os.open(os.devnull, os.O_WRONLY), made.file.fileno())  # type: ignore[method-assign, assignment]
    return made


def say(text: str = "", style: str | None = None) -> None:
    _print(console(), text, style)


def note(text: str, style: str | None = None) -> None:
    _print(console(stderr=True), text, style)


def last_word(text: str) -> None:
    """On one line however long, so that a log's last line has all of it."""
    console(stderr=True).print(printable(text), style="red", soft_wrap=True)


def link(label: str, url: str) -> None:
    """On one line however long, so that it can be clicked or copied."""
    console(stderr=True).print(printable(f"{label} {url}"), style="bold", soft_wrap=True)


def _print(to: "Console", text: str, style: str | None) -> None:
    to.print(wrapped(printable(text), to.width), style=style, soft_wrap=True)


def print_json(value: object) -> None:
    console().out(json.dumps(value, indent=2, allow_nan=False))


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]], text_columns: int = 1) -> None:
    """The first `text_columns` are aligned left, and the others, which hold figures, right."""
    from rich.cells import cell_len
    from rich.table import Table
    from rich.text import Text

    cells = [[printable(str(cell)) for cell in row] for row in [headers, *rows]]
    columns, out = list(zip(*cells, strict=True)), console()
    full = [max(map(cell_len, column)) for column in columns]
    # In a narrow terminal, headers and text wrap between words. A figure never does.
    least = [
        max(map(cell_len, [*" ".join(column).split(), *(column[1:] if index >= text_columns else ()), ""]))
        for index, column in enumerate(columns)
    ]
    tight = sum(least) + 2 * (len(columns) - 1) > out.width
    room = out.width - (1 if tight else 2) * (len(columns) - 1)
    if sum(least) > room:
        _print_stacked(cells[0], cells[1:], text_columns)
        return
    # Left to itself, rich would crop the last column. Figures' headers wrap first, and then the widest text.
    widths = full if sum(full) <= room else full[:text_columns] + least[text_columns:]
    for _ in range(sum(widths) - room):
        widths[max((at for at, width in enumerate(widths) if width > least[at]), key=widths.__getitem__)] -= 1
    table = Table(box=None, header_style="bold", pad_edge=False, padding=(0, 1, 0, 0 if tight else 1))
    for index, (header, width) in enumerate(zip(cells[0], widths, strict=True)):
        table.add_column(
            Text(header), justify="left" if index < text_columns else "right", width=width, overflow="fold"
        )
    for row in cells[1:]:
        table.add_row(*map(Text, row))
    out.print(table)


def _print_stacked(headers: list[str], rows: list[list[str]], text_columns: int) -> None:
    """For a table that cannot fit, since cropping it would hide a figure."""
    for row in rows:
        say(" · ".join(filter(None, row[:text_columns])), "bold")
        figures = zip(headers[text_columns:], row[text_columns:], strict=True)
        # No-break spaces keep each figure with its name.
        if parts := [f"{header} {cell}".replace(" ", "\xa0") for header, cell in figures if cell]:
            say("  " + " · ".join(parts))


def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.1%}"


def points_interval(low: float, high: float, digits: int = 1) -> str:
    return " to ".join(f"{100 * end:+z.{digits}f}" for end in (low, high))
