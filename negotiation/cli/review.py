"""`interview` and `explain`."""

import shlex
from dataclasses import asdict, fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from negotiation.cli.launch import carry_out, launch
from negotiation.cli.options import Concurrency, DryRun, Folder, Json, MaxCost, Workers
from negotiation.screen.terminal import print_json, print_table, say
from negotiation.text import counted, dollars

if TYPE_CHECKING:
    from negotiation_analysis import Explanation


def interview(
    context: typer.Context,
    folder: Folder,
    lost: Annotated[bool, typer.Option("--lost", help="Only the rounds that lost points.")] = False,
    concurrency: Concurrency = None,
    workers: Workers = None,
    max_cost: MaxCost = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Ask the seats of recorded rounds what they took the talk to have settled."""
    from negotiation.api import reviewing

    launch(reviewing.interview, context, _print_common_ground)


def explain(
    context: typer.Context,
    folder: Folder,
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="A game's id, its start, or its number.")] = None,
    round: Annotated[int | None, typer.Option(metavar="N", help="Only this round.")] = None,
    top: Annotated[int, typer.Option(metavar="K", help="How many of the costliest rounds.")] = 3,
    games: Annotated[
        int | None, typer.Option(metavar="K", help="Endings for each point of the talk, on average, and each repair.")
    ] = None,
    repair: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Try this repair, or none. Repeat to compare several.")
    ] = None,
    concurrency: Concurrency = None,
    workers: Workers = None,
    max_cost: MaxCost = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Find the message at which the costliest rounds were lost, and the repair that wins them back."""
    from negotiation.api import reviewing

    planned = reviewing.explain(**{name: value for name, value in context.params.items() if name != "as_json"})
    carry_out(planned, as_json, lambda path: _print_explanations(planned.explanations(), path, as_json))


def _print_common_ground(path: Path, as_json: bool) -> None:
    from negotiation.review.stored import INTERVIEWS
    from negotiation.store.summary import spent_in
    from negotiation_analysis import load
    from negotiation_analysis.explaining.common_ground import CommonGround
    from negotiation_analysis.labels.accounts import CAUSES

    found, spent = CommonGround.of(load(path)), spent_in(path / INTERVIEWS)
    if as_json:
        print_json(asdict(found) | spent)
        return
    say("\n".join(found.sentences))
    if found.causes:
        say()
        rows = ([CAUSES[cause].title, *(f"{own[cause]:.1f}" for own in found.lost.values())] for cause in found.causes)
        print_table(["points lost to", *found.lost], rows)
    _print_ending(path, spent, "For each agent's rates, with examples:")


def _print_explanations(explanations: "list[Explanation]", path: Path, as_json: bool) -> None:
    from negotiation.review.stored import EXPLANATIONS
    from negotiation.store.summary import spent_in
    from negotiation_analysis.explaining.story import story

    spent = spent_in(path / EXPLANATIONS)
    if as_json:
        print_json({"rounds": list(map(_as_json, explanations)), **spent})
        return
    if not explanations:
        say("No point was lost there, so there is nothing to explain.")
        return
    for found in explanations:
        first, *rest = story(found)
        say(f"\n{first}", "bold")
        say("\n".join(f"  {line}" for line in rest))
    _print_ending(path, spent, "For the curves, the beliefs and every ending:")


def _as_json(found: "Explanation") -> dict[str, Any]:
    shown = {field.name: getattr(found, field.name) for field in fields(found) if field.repr}
    beliefs = [[account and account._asdict() for account in pair] for pair in found.beliefs]
    return shown | {name: list(map(asdict, shown[name])) for name in ("curve", "repairs")} | {"beliefs": beliefs}


def _print_ending(path: Path, spent: dict[str, Any], offer: str) -> None:
    if Path(spent["folder"]).exists():
        cost = f"{counted(spent['calls'], 'call')}, cost {dollars(spent['cost'])}"
        say(f"\nSaved in {spent['folder']} ({cost}). {offer}\n{shlex.join(['negotiate', 'report', str(path)])}")
