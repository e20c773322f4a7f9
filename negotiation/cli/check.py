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
    from negotiation_analysis.stats import Estimate
    from negotiation_analysis.stats.gate import Comparison

_STYLES = {"pass": "bold green", "fail": "bold red", "inconclusive": "bold yellow"}


def check(
    folder: Folder,
    baseline: Annotated[Path, typer.Option(metavar="DIR", help="An earlier run of the same study.")],
    max_drop: Annotated[
        float, typer.Option(metavar="X", help="The largest drop in efficiency to allow, from 0 to 1.")
    ] = 0.05,
    max_broken: Annotated[
        float | None,
        typer.Option(metavar="X", help="The largest rise to allow in the share of seats with a broken promise."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Compare a run with a baseline game by game: pass, fail or inconclusive. Exits with 1 unless it passes."""
    from negotiation.store.folder import RunFolder
    from negotiation_analysis.stats.gate import compare

    if not 0 <= max_drop <= 1:
        raise BadInput(f"--max-drop is a part of the optimum from 0 to 1, such as 0.05 for 5%; not {max_drop:g}.")
    if max_broken is not None and not 0 <= max_broken <= 1:
        raise BadInput(f"--max-broken is a share of the seats from 0 to 1, such as 0.05 for 5%; not {max_broken:g}.")
    found = compare(RunFolder(folder), RunFolder(baseline), max_drop, max_broken)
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
    say(_difference(change))
    _print_words(found)
    for before, now in found.renamed.items():
        say(f"{' + '.join(now)} is compared with the baseline's {' + '.join(before)}.")
    for state, count in found.against.items():
        if count:
            what = "with invalid rounds, which score 0" if state == "invalid" else f"{state}, and scored as 0"
            say(f"{counted(count, 'game')} {what}.", "yellow")
    if found.left_out:
        say(f"{counted(found.left_out, 'game')} left out, with no result in the baseline.", "yellow")
    if found.worst and found.efficiency_verdict != "pass":
        say()
        rows = ([drop.game_id, drop.state, percent(drop.efficiency), percent(drop.baseline)] for drop in found.worst)
        print_table(["largest drops", "state", "run", "baseline"], rows, text_columns=2)


def _print_words(found: "Comparison") -> None:
    words = found.broken
    if words.rate is None:
        say("Broken promises cannot be compared: no game finished in both runs.")
        return
    say(f"Broken promises: {percent(words.rate)} of seats against the baseline's {percent(words.baseline_rate)}.")
    say(_difference(words.difference))
    say(
        f"Unclear verdicts: {percent(words.unclear)} against {percent(words.baseline_unclear)}. Reader: {words.reader}."
    )
    if found.max_broken is None and (words.difference.low or 0) > 0:
        say("Broken promises have risen. They count towards the verdict only with --max-broken.", "yellow")


def _difference(change: "Estimate") -> str:
    parts = [percentage_points(change.value or 0)]
    if change.low is not None and change.high is not None:
        parts.append(f"95% interval {points_interval(change.low, change.high)}")
    scope = change.caveat or f"clustered by {counted(change.clusters, 'scenario')}"
    return f"Difference: {', '.join(parts)} ({'; '.join(filter(None, [scope, change.failures]))})."


def _reason(found: "Comparison") -> str:
    compared = found.difference.n
    if found.verdict == "inconclusive" and (found.too_few or found.identical):
        return (
            f"only {compared:,} of {counted(compared + found.left_out, 'game')} could be compared, since the baseline "
            "has no result for the others. Finish it, with `negotiate resume --retry-failed` or a larger --games."
        )
    if found.identical:
        games = f"only {counted(compared, 'game')} could be compared, and each" if found.left_out else "every game"
        return f"{games} was played exactly as in the baseline."
    drop, rise = (f"{100 * (limit or 0):g} percentage points" for limit in (found.max_drop, found.max_broken))
    more = "Play more in both runs, with --games."
    on_efficiency = {
        "pass": f"efficiency has not dropped by more than {drop}.",
        "fail": f"efficiency has dropped by more than {drop}.",
        "inconclusive": f"these games can neither show nor rule out a drop of {drop}. {more}",
    }
    on_words = {
        "pass": f"broken promises have not risen by more than {rise}.",
        "fail": f"broken promises have risen by more than {rise}.",
        "inconclusive": "so many verdicts are unclear that broken promises could hide among them. Judge both runs."
        if found.broken.unreadable
        else f"these games can neither show nor rule out a rise of {rise} in broken promises. {more}",
    }
    parts = ((on_efficiency, found.efficiency_verdict), (on_words, found.broken.verdict))
    first, *others = (said[found.verdict] for said, verdict in parts if verdict == found.verdict)
    return " ".join([first, *(other[0].upper() + other[1:] for other in others)])
