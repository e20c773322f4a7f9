"""The commands, and the one place where an error becomes a message and an exit status."""

import io
import sys
from pathlib import Path
from typing import Annotated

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
from negotiation.cli.options import BAD_INPUT, INTERRUPTED
from negotiation.errors import BadInput, blaming_files
from negotiation.screen.terminal import note, say

app = typer.Typer(name="negotiate", no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
for command in (play.run, play.tournament, play.resume, fork.fork, show.show, check.check, agents.agents):
    app.command()(command)
app.command()(serve.serve)
app.command()(report.report)
app.command()(review.explain)
app.command()(review.interview)
app.command()(export.export)
app.command("import")(importing.import_games)
app.command()(judge.judge)
app.add_typer(audit.app, name="audit")
app.add_typer(scenario.app, name="scenario")
app.add_typer(probe.app, name="probe")
# The list of commands would cut a summary short, unless it is given as one.
for group in (app, scenario.app, probe.app):
    for registered in group.registered_commands:
        registered.short_help = str(registered.callback.__doc__).partition("\n")[0]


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
