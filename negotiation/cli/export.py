"""`export`."""

import io
import os
import sys
from collections.abc import Iterable
from enum import StrEnum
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
    run = load(folder, judge=judge, pseudonyms=pseudonyms)
    if form == "chat":
        lines = map(writing.json_line, chats(run, outcome or (), agent or ()))
        note(f"{counted(_write(lines, out), 'chat')} written, from {counted(len(run.records), 'game')}.")
    else:
        rows = getattr(run, table or "rounds")
        if form == "parquet":
            _write([writing.parquet_bytes(rows)], out)
        else:
            _write(writing.csv_chunks(rows) if form == "csv" else writing.jsonl_chunks(rows), out)
        for caveat in run.caveats if table not in ("calls", "tasks") else ():
            note(caveat, "yellow")
    if run.abandoned:
        note(f"{counted(run.abandoned, 'game')} abandoned by a participant: no rounds.", "yellow")
    if run.failed or run.unfinished:
        note(f"{counted(run.failed, 'game')} failed and {run.unfinished:,} unfinished: they give no rounds.", "yellow")


def check_target(out: Path) -> None:
    """Refuse to write over what a run, this one or another, is made of."""
    from negotiation.store.folder import CALLS, GAMES, MANIFEST, TASKS
    from negotiation.store.people import LINK, PEOPLE

    target = Path(os.path.realpath(out))
    if target.is_dir():
        raise BadInput(f"{out} is a folder. --out takes a file's name.")
    if target.name.casefold() in (MANIFEST, GAMES, CALLS, TASKS, PEOPLE, LINK) and (target.parent / MANIFEST).exists():
        raise BadInput(f"{out} is the name of one of a run's own files, so nothing was written. Choose another.")


def _write(parts: Iterable[str | bytes], out: Path | None) -> int:
    """Returns the number of parts. A file appears whole or not at all."""
    if out is None:
        return _print(parts)
    if out.exists() and not out.is_file():
        return _save(parts, out)
    target = out.resolve()
    draft = target.with_name(f".export-{os.getpid()}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            count = _save(parts, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"Cannot write to {out}: {error.strerror}.") from None
    return count


def _save(parts: Iterable[str | bytes], path: Path) -> int:
    with path.open("wb") as file:
        return len([file.write(part.encode() if isinstance(part, str) else part) for part in parts])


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
