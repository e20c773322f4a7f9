"""`report`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from negotiation.cli.options import Json, MaxCost, Pseudonyms
from negotiation.errors import BadInput
from negotiation.screen.terminal import percent, print_json, print_table, say
from negotiation.text import counted

if TYPE_CHECKING:
    from negotiation.store.folder import RunFolder
    from negotiation_analysis import Run
    from negotiation_analysis.report import Report

_MOST_PAIRS = 6


def report(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Run folders. Several are compared.")],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to write. By default, the first run's folder.")
    ] = None,
    judge: Annotated[
        str | None, typer.Option(metavar="AGENT", help="Have this model read the talk first. Else none is called.")
    ] = None,
    max_cost: MaxCost = None,
    as_json: Json = False,
    pseudonyms: Pseudonyms = False,
) -> None:
    """Write report.html, which says where the points went, with its figures and tables."""
    from negotiation.store.folder import RunFolder

    if max_cost is not None and judge is None:
        raise BadInput("--max-cost caps the judge, and without --judge a report costs nothing.")
    # Before anything slow, and before a judge is paid for one folder while another is mistyped.
    runs = [RunFolder(folder) for folder in {folder.resolve(): folder for folder in folders}.values()]

    from negotiation.cli.judge import judge_run
    from negotiation.review.judge.stored import OFFLINE
    from negotiation_analysis import load
    from negotiation_analysis.report import write_report

    offline = judge == OFFLINE
    talked = [run.path for run in runs if judge and not offline and _has_talk(run)]
    if judge and not offline and not talked:
        raise BadInput("There is no talk for a judge to read. Leave out --judge.")
    for folder in talked:
        judge_run(folder, str(judge), max_cost)
    loaded = [
        load(run.path, judge=judge if offline or run.path in talked else None, pseudonyms=pseudonyms) for run in runs
    ]
    written = write_report(loaded, out or folders[0])
    if as_json:
        _print_json(written, loaded)
    else:
        _print_summary(written, loaded)


def _has_talk(run: "RunFolder") -> bool:
    games = (game for game in run.games() if not game.error)
    return any(message.text.strip() for game in games for played in game.rounds for message in played.messages)


def _print_pairs(run: "Run") -> None:
    """The finding pools the pairs, and whoever compares models wants them apart."""
    from negotiation_analysis import stats

    rounds = stats.main_games(run.rounds)
    if not 1 < rounds["pair"].nunique() <= _MOST_PAIRS:
        return
    rows = []
    for pair, own in rounds.groupby("pair"):
        found = stats.mean(own, "efficiency")
        interval = "–" if found.low is None else f"{percent(found.low)} to {percent(found.high)}"
        beside = [percent(stats.mean(own, name).value) for name in ("half_split_efficiency", "ultimatum_efficiency")]
        rows.append([pair, found.games, percent(found.value), interval + "*" * found.these_scenarios_only, *beside])
    print_table(["pair", "games", "efficiency", "95% interval", "half split", "ultimatum"], rows)
    say("* For these scenarios only.\n" if any("*" in str(row[3]) for row in rows) else "")


def _print_summary(written: "Report", runs: "list[Run]") -> None:
    for finding in written.findings:
        if len(written.findings) > 1:
            say(str(finding.folder), "bold")
        for sentence in finding.sentences:
            say(sentence)
        say()
    if len(runs) == 1:
        _print_pairs(runs[0])
    for sentence in written.comparison:
        say(sentence)
    if written.scripted:
        say(written.scripted)
    if written.transcripts < written.games:
        say(f"The page carries {written.transcripts:,} of {written.games:,} transcripts; its statistics use all games.")
    figures, tables = (len({path.stem for path in paths}) for paths in (written.figures, written.tables))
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
