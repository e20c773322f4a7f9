"""`report`."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from negotiation.cli.options import Json, MaxCost, Pseudonyms
from negotiation.errors import BadInput
from negotiation.screen.terminal import print_json, print_table, say
from negotiation.text import counted

if TYPE_CHECKING:
    from negotiation_analysis import Run
    from negotiation_analysis.report import Report
    from negotiation_analysis.report.blocks import Block

_MOST_PAIRS = 10


def report(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Run folders. Several are compared.")],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to write. By default, the first run's folder.")
    ] = None,
    judge: Annotated[
        str | None, typer.Option(metavar="AGENT", help="Have this model read the talk first. Else none is called.")
    ] = None,
    max_cost: MaxCost = None,
    page_only: Annotated[bool, typer.Option("--page-only", help="Write no files for the figures and tables.")] = False,
    public: Annotated[bool, typer.Option("--public", help="Leave out private notes and participants' ids.")] = False,
    as_json: Json = False,
    pseudonyms: Pseudonyms = False,
) -> None:
    """Write report.html, which says where the points went, with its figures and tables."""
    from negotiation.store.folder import RunFolder

    if max_cost is not None and judge is None:
        raise BadInput("--max-cost caps the judge, and without --judge a report costs nothing.")
    # Before anything slow, and before a judge is paid for one folder while another is mistyped.
    runs = [RunFolder(folder) for folder in {folder.resolve(): folder for folder in folders}.values()]

    from negotiation.api.judging import has_talk
    from negotiation.cli.judge import judge_run
    from negotiation.review.judge.stored import OFFLINE
    from negotiation_analysis import load
    from negotiation_analysis.report import write_report

    offline = judge == OFFLINE
    talked = [run.path for run in runs if judge and not offline and has_talk(run)]
    if judge and not offline and not talked:
        raise BadInput("There is no talk for a judge to read. Leave out --judge.")
    for folder in talked:
        judge_run(folder, str(judge), max_cost)
    loaded = [
        load(run.path, judge=judge if offline or run.path in talked else None, pseudonyms=pseudonyms) for run in runs
    ]
    written = write_report(loaded, out or folders[0], page_only=page_only, public=public)
    if as_json:
        _print_json(written, loaded)
    else:
        _print_summary(written)


def print_blocks(blocks: "Sequence[Block]") -> None:
    from negotiation_analysis.report.blocks import Answer, Heading, Hint, Prose, Table
    from negotiation_analysis.report.words import footnotes

    for block in blocks:
        if isinstance(block, Answer):
            say(block.question, "bold")
            say("\n".join(f"  {line}" for line in block.lines) + "\n")
        elif isinstance(block, Heading):
            say(block.text, "bold")
        elif isinstance(block, Prose | Hint):
            say(f"{block.text} {getattr(block, 'command', '')}".strip() + "\n")
        elif isinstance(block, Table) and 1 < len(block.rows) <= _MOST_PAIRS:
            rows = (
                [f"{cell.text} ({cell.detail})" if cell.detail else cell.text for cell in row] for row in block.rows
            )
            print_table([header.lower() for header in block.headers], rows, block.text_columns)
            say(" ".join([block.caption, *footnotes(block.caveats)]) + "\n")


def _print_summary(written: "Report") -> None:
    for finding in written.findings:
        if len(written.findings) > 1:
            say(str(finding.folder), "bold underline")
        print_blocks(finding.blocks)
    for sentence in written.comparison:
        say(sentence)
    if written.scripted:
        say(written.scripted)
    if written.transcripts < written.games:
        say(f"The page carries {written.transcripts:,} of {written.games:,} transcripts; its statistics use all games.")
    figures, tables = (len({path.stem for path in paths}) for paths in (written.figures, written.tables))
    if figures or tables:
        say(f"Wrote {counted(figures, 'figure')} (PNG, PDF) and {counted(tables, 'table')} (CSV, Markdown, LaTeX).")
    say(f"Report: {written.page}", "bold")


def _print_json(written: "Report", runs: "list[Run]") -> None:
    print_json(
        {
            "report": str(written.page),
            "runs": [
                {
                    "folder": str(found.folder),
                    "finding": found.sentences,
                    "efficiency": asdict(found.efficiency),
                    "readers": run.readers,
                    "unconfirmed": run.unconfirmed,
                }
                for found, run in zip(written.findings, runs, strict=True)
            ],
            "comparison": written.comparison,
            "scripted": written.scripted,
            "games": written.games,
            "transcripts": written.transcripts,
            "figures": list(map(str, written.figures)),
            "tables": list(map(str, written.tables)),
        }
    )
