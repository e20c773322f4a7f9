"""`export`."""

import io
import os
import sys
from collections.abc import Iterable
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from negotiation.cli.options import Folder, Pseudonyms
from negotiation.errors import BadInput
from negotiation.screen.terminal import note
from negotiation.text import counted

Table = Literal["rounds", "games", "messages", "calls", "seats", "breaches", "promises", "evidence", "tasks"]
Format = Literal["csv", "jsonl", "parquet", "chat"]
StoredJudge = Annotated[
    str | None, typer.Option("--judge", metavar="AGENT", help="Use the readings that `negotiate judge` stored.")
]
_SUFFIXES: dict[str, Format] = {"": "csv", ".csv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".parquet": "parquet"}


class Outcome(StrEnum):
    optimal = "optimal"
    suboptimal = "suboptimal"
    overdrawn = "overdrawn"
    invalid = "invalid"


def export(
    folder: Folder,
    table: Annotated[Table | None, typer.Option(help="By default, rounds.")] = None,
    form: Annotated[
        Format | None,
        typer.Option("--format", help="By default as --out ends, or csv. chat is each seat's games, to fine-tune on."),
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="By default, stdout.")] = None,
    judge: StoredJudge = None,
    outcome: Annotated[
        list[Outcome] | None, typer.Option(help="Only chats whose every round ended so. Repeat to allow several.")
    ] = None,
    agent: Annotated[list[str] | None, typer.Option(metavar="A", help="Only this agent's chats. Repeatable.")] = None,
    pseudonyms: Pseudonyms = False,
) -> None:
    """Write a run's tables, or its games as chats for fine-tuning."""
    from negotiation_analysis import load
    from negotiation_analysis.export import writing
    from negotiation_analysis.export.chats import chats
    from negotiation_analysis.export.saving import check_target, save

    if out:
        check_target(out)
    form = form or _SUFFIXES.get(out.suffix.lower() if out else "")
    if form is None:
        raise BadInput(
            f"{out} names no format that export writes. End it in .csv, .jsonl or .parquet, or give --format."
        )
    if form == "chat" and (table or judge):
        raise BadInput("--format chat writes games, not a table. Leave out --table and --judge.")
    if form != "chat" and (outcome or agent):
        raise BadInput("--outcome and --agent choose chats. Add --format chat, or leave them out.")
    if form == "parquet" and not out and sys.stdout.isatty():
        raise BadInput("Parquet is not text, so it is not written to a terminal. Give --out FILE.")
    write = partial(save, out=out) if out else _print
    run = load(folder, judge=judge, pseudonyms=pseudonyms)
    if form == "chat":
        lines = map(writing.json_line, chats(run, outcome or (), agent or ()))
        note(f"{counted(write(lines), 'chat')} written, from {counted(len(run.records), 'game')}.")
    else:
        rows = getattr(run, table or "rounds")
        if form == "parquet":
            write([writing.parquet_bytes(rows)])
        else:
            write(writing.csv_chunks(rows) if form == "csv" else writing.jsonl_chunks(rows))
        if out:
            note(f"{counted(len(rows), 'row')} of {table or 'rounds'} written to {out}.")
        for caveat in run.caveats if table not in ("calls", "tasks") else ():
            note(caveat, "yellow")
    if run.abandoned:
        note(f"{counted(run.abandoned, 'game')} abandoned by a participant: no rounds.", "yellow")
    if run.failed or run.unfinished:
        note(f"{counted(run.failed, 'game')} failed and {run.unfinished:,} unfinished: they give no rounds.", "yellow")


def _print(parts: Iterable[str | bytes]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    try:
        sizes = [sys.stdout.write(part) if isinstance(part, str) else sys.stdout.buffer.write(part) for part in parts]
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has all that it wants, as `head` has. Python would flush, and fail, again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise typer.Exit from None
    return len(sizes)
