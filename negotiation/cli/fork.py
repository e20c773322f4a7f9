"""`fork`."""

from typing import Annotated

import typer

from negotiation.cli.launch import launch
from negotiation.cli.options import Concurrency, DryRun, Folder, Json, MaxCost, Out, Repairs, Workers


def fork(
    context: typer.Context,
    folder: Folder,
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="A game's id, its start, or its number.")] = None,
    round: Annotated[int | None, typer.Option(metavar="N", help="Play afresh from the start of this round.")] = None,
    message: Annotated[int | None, typer.Option(metavar="M", help="Keep the round's first M messages too.")] = None,
    at_bid: Annotated[bool, typer.Option("--at-bid", help="Keep all the round's talk, and bid afresh.")] = False,
    label: Annotated[
        str | None, typer.Option(metavar="NAME", help="Fork every round with this label, loss or outcome.")
    ] = None,
    repair: Repairs = None,
    agent: Annotated[
        list[str] | None, typer.Option(metavar="SEAT=AGENT", help="Another agent takes over seat 0 or 1.")
    ] = None,
    reword: Annotated[str | None, typer.Option(metavar="TEXT", help="Replaces the last message that is kept.")] = None,
    games: Annotated[int, typer.Option(metavar="N", help="Endings for each fork; as many again with a change.")] = 10,
    seed: Annotated[int, typer.Option(metavar="N", help="Fixes scripted play in the endings.")] = 0,
    out: Out = None,
    concurrency: Concurrency = None,
    workers: Workers = None,
    max_cost: MaxCost = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Replay recorded games up to a point with no call, then play fresh endings, with and without a change."""
    from negotiation.api import forking

    launch(forking.fork, context)
