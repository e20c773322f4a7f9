"""`check`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from negotiation.cli.options import CHECK_FAILED, Folder, Json
from negotiation.errors import BadInput
from negotiation.screen.terminal import percent, points_interval, print_json, print_table, say
from negotiation.text import counted, percentage_points

if TYPE_CHECKING:
    from negotiation_analysis.stats.gate import Comparison

_STYLES = {"pass": "bold green", "fail": "bold red", "inconclusive": "bold yellow"}


def check(
    folder: Folder,
    baseline: Annotated[Path, typer.Option(metavar="DIR", help="An earlier run of the same study.")],
    max_drop: Annotated[
        float, typer.Option(metavar="X", help="The largest drop in efficiency to allow, from 0 to 1.")
    ] = 0.05,
    as_json: Json = False,
) -> None:
    """Compare a run with a baseline game by game: pass, fail or inconclusive. Exits with 1 unless it passes."""
    from negotiation.store.folder import RunFolder
    from negotiation_analysis.stats.gate import compare

    if not 0 <= max_drop <= 1:
        raise BadInput(f"--max-drop is a part of the optimum from 0 to 1, such as 0.05 for 5%; not {max_drop:g}.")
    found = compare(RunFolder(folder), RunFolder(baseline), max_drop)
    if as_json:
        renamed = [{"baseline": before, "run": now} for before, now in found.renamed.items()]
        print_json(asdict(found) | {"renamed": renamed, "worst": [drop._asdict() for drop in found.worst]})
    else:
        _print(found)
    if found.verdict != "pass":
        raise typer.Exit(CHECK_FAILED)


def _print(found: "Comparison") -> None:
    say(f"{found.verdict.upper()}: {_reason(found)}", _STYLES[found.verdict])
    change = found.difference
    assert change.value is not None, "runs with no game in common are refused"
    say(
        f"\nEfficiency is {percent(found.efficiency)} against the baseline's {percent(found.baseline_efficiency)}, "
        f"over {counted(change.n, 'matched game')}."
    )
    interval = (
        ""
        if change.low is None or change.high is None
        else f", 95% interval {points_interval(change.low, change.high)}"
    )
    scope = change.caveat or f"clustered by {counted(change.clusters, 'scenario')}"
    say(f"Difference: {percentage_points(change.value)}{interval} ({scope}).")
    for before, now in found.renamed.items():
        say(f"{' + '.join(now)} is compared with the baseline's {' + '.join(before)}.")
    for state, count in found.against.items():
        if count:
            what = "with invalid rounds, which score 0" if state == "invalid" else f"{state}, and scored as 0"
            say(f"{counted(count, 'game')} {what}.", "yellow")
    if found.left_out:
        say(f"{counted(found.left_out, 'game')} left out, with no result in the baseline.", "yellow")
    if found.worst and found.verdict != "pass":
        say()
        rows = ([drop.game_id, drop.state, percent(drop.efficiency), percent(drop.baseline)] for drop in found.worst)
        print_table(["largest drops", "state", "run", "baseline"], rows, text_columns=2)


def _reason(found: "Comparison") -> str:
    limit = f"{100 * found.max_drop:g} percentage points"
    if found.identical:
        compared = (
            f"only {counted(found.difference.n, 'game')} could be compared, and each"
            if found.left_out
            else "every game"
        )
        return f"{compared} was played exactly as in the baseline."
    if found.verdict == "pass":
        return f"efficiency has not dropped by more than {limit}."
    if found.verdict == "fail":
        return f"efficiency has dropped by more than {limit}."
    return f"these games can neither show nor rule out a drop of {limit}. Play more in both runs, with --games."
