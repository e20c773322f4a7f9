"""All printing. Results go to stdout and the rest to stderr; no text is ever taken as markup or escape codes."""

import json
import os
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal

from negotiation.text import printable

if TYPE_CHECKING:
    from rich.console import Console

_ROOMY = 120


def console(stderr: bool = False) -> "Console":
    from rich.console import Console

    # A pipe has no width, and a row that is folded cannot be searched.
    width = None if (sys.stderr if stderr else sys.stdout).isatty() else 10_000
    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False, width=width)
    # Rich would exit, and a reader that has left must not end a run with calls in flight.
    made.on_broken_pipe = lambda: os.dup2(os.open(os.devnull, os.O_WRONLY), made.file.fileno())  # type: ignore[method-assign, assignment]
    return made


def say(text: str = "", style: str | None = None) -> None:
    console().print(printable(text), style=style, soft_wrap=True)


def note(text: str, style: str | None = None) -> None:
    console(stderr=True).print(printable(text), style=style, soft_wrap=True)


def print_json(value: object) -> None:
    console().out(json.dumps(value, indent=2, allow_nan=False))


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]], text_columns: int = 1) -> None:
    """The first `text_columns` are aligned left, and the others, which hold figures, right."""
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, header_style="bold", pad_edge=False)
    cells = [[printable(str(cell)) for cell in row] for row in [headers, *rows]]
    for index, column in enumerate(zip(*cells, strict=True)):
        # In a narrow terminal, text wraps between words. Only a very long word is folded.
        word = max(map(len, " ".join(column).split()), default=0)
        is_text = index < text_columns
        width = None if is_text or console().width >= _ROOMY else max(word, *map(len, column[1:]), 0)
        justify: Literal["left", "right"] = "left" if is_text else "right"
        table.add_column(Text(column[0]), justify=justify, overflow="fold", min_width=min(word, 24), width=width)
    for row in cells[1:]:
        table.add_row(*map(Text, row))
    console().print(table)


def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.1%}"
