"""The commands, and the one place where an error becomes a message and an exit status."""

import atexit
import gc
import io
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from negotiation.cli import (
    agents,
    audit,
    check,
    export,
    fork,
    importing,
    judge,
    play,
    probe,
    report,
    review,
    scenario,
    serve,
    show,
)
from negotiation.cli.group import Group
from negotiation.cli.options import BAD_INPUT, INTERRUPTED
from negotiation.errors import BadInput, blaming_files
from negotiation.screen.terminal import note, say

_JOBS: dict[str, list[Any]] = {
    "Start here": [play.run, play.tournament, report.report, review.explain],
    "Follow a run": [show.show, serve.serve, play.resume],
    "Look into a failure": [fork.fork, review.interview, judge.judge],
    "Use the results": [check.check, export.export, importing.import_games],
    "Know your agents, scenarios and readers": [agents.agents],
}

app = typer.Typer(
    name="negotiate", cls=Group, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False
)
for job, commands in _JOBS.items():
    for function in commands:
        app.command(function.__name__.removesuffix("_games"), rich_help_panel=job)(function)
# Typer lists commands that have commands of their own last.
for name, group in {"probe": probe.app, "scenario": scenario.app, "audit": audit.app}.items():
    app.add_typer(group, name=name, cls=Group, rich_help_panel=list(_JOBS)[-1])


@app.callback(invoke_without_command=True)
def _start(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    """Two agents talk, then bid for shared resources. Learn where they lose points, and what wins them back."""
    if version:
        from importlib import metadata

        say(f"negotiate {metadata.version('negotiate')}")
        raise typer.Exit
    if Path(".env").is_file():
        from negotiation.files.environment import load_dotenv

        load_dotenv()


def main() -> None:
    # The libraries' objects live to the end. Walking them again and again took a sixth of a short command's time.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        with blaming_files():
            app(prog_name="negotiate")
    except BadInput as error:
        note(f"Error: {error}", style="red")
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
