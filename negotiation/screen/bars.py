"""A progress bar for wherever the run was started."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from html import escape
from typing import TypeAlias

from rich.progress import BarColumn, Progress, TextColumn

from negotiation.screen.terminal import console

Bar: TypeAlias = Callable[[int, int, str], None]
"""Shows how many jobs are done, of how many, and a line of text."""


def open_bar(stack: ExitStack) -> Bar | None:
    """None in a pipe, where nothing can be drawn over."""
    ipython = sys.modules.get("IPython")
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        return _notebook_bar()
    if not sys.stderr.isatty():
        return None
    bar = Progress(BarColumn(20), TextColumn("{task.description}", markup=False), console=console(stderr=True))
    task = stack.enter_context(bar).add_task("")
    return lambda done, total, text: bar.update(task, completed=done, total=total, description=text)


def _notebook_bar() -> Bar:
    """Plain HTML, because Rich's bar needs a widget library that many notebooks lack."""
    from IPython.display import display

    shown = display({"text/plain": ""}, raw=True, display_id=True)

    def update(done: int, total: int, text: str) -> None:
        page = f'<progress value="{done}" max="{total}"></progress> {escape(text)}'
        shown.update({"text/html": page, "text/plain": text}, raw=True)

    return update
