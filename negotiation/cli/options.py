"""The arguments and options that several commands share, and the exit statuses."""

from pathlib import Path
from typing import Annotated, Any

import typer

CHECK_FAILED, BAD_INPUT, STOPPED, INTERRUPTED = 1, 2, 3, 130


def choice(*names: str, help: str) -> Any:
    """The value is checked by the Python API, as every other is, so that both give one message."""
    return typer.Option(metavar="|".join(names), help=help, autocompletion=lambda: list(names))


Folder = Annotated[Path, typer.Argument(metavar="DIR", help="A run folder.")]
Out = Annotated[Path | None, typer.Option(metavar="DIR", help="The run folder to write. By default, one under runs/.")]
Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Seed = Annotated[int, typer.Option(metavar="N", help="Fixes scenarios, seating and scripted play.")]
MaxCost = Annotated[
    float | None,
    typer.Option(metavar="USD", help="The most to spend, counting what was spent before a resume."),
]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Call nothing; print the expected calls, tokens and dollars.")]
Judge = Annotated[
    str | None, typer.Option(metavar="AGENT", help="A model that then reads the doubtful rounds, within the same cap.")
]
Pilot = Annotated[Path | None, typer.Option(metavar="DIR", help="An earlier run on which to calibrate --dry-run.")]
Concurrency = Annotated[int | None, typer.Option(metavar="N", help="Games in flight for each set of providers (16).")]
Workers = Annotated[int | None, typer.Option(metavar="N", help="Play in this many processes.")]
Ray = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Ray cluster.")]
Watch = Annotated[bool, typer.Option("--watch", help="Print an address at which to watch the run.")]
Host = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Where the page is served (127.0.0.1).")]
Port = Annotated[int | None, typer.Option(metavar="N", help="Its port. By default, any that is free.")]
PublicUrl = Annotated[str | None, typer.Option(metavar="URL", help="Its address at a proxy in front of it.")]
Consent = Annotated[Path | None, typer.Option(metavar="FILE", help="A text that each participant must agree to.")]
CompletionCode = Annotated[str | None, typer.Option(metavar="CODE", help="Shown to participants at their end.")]
Timeout = Annotated[float | None, typer.Option(metavar="SECONDS", help="A participant's time for a move (300).")]
Pseudonyms = Annotated[bool, typer.Option("--pseudonyms", help="Replace participants' ids by P001, P002 and so on.")]
Repairs = Annotated[
    list[str] | None,
    typer.Option(
        "--repair",
        metavar="NAME",
        help="commit-check, structured-plan, partner-notes, recap, snowball, mediator, restart, summary, threads, "
        "share-projects, theory-of-mind or module:Class, as NAME[=VALUE][@SEAT or AGENT]. Repeat to combine.",
    ),
]
