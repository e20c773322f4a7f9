"""`probe oracle`, `probe sharded`, `probe evolving` and `probe explore`."""

from functools import partial
from typing import Annotated, Literal

import typer

from negotiation.cli.launch import launch
from negotiation.cli.options import Concurrency, DryRun, Json, MaxCost, Out, Pilot, Ray, Workers

app = typer.Typer(help="Single-agent controls: does this model get lost on its own?", no_args_is_help=True)

# An option that is left out takes its default from the probe's settings, as in a study.
Agents = Annotated[list[str], typer.Option("--agent", metavar="A", help="Who takes the probe, or several as A,B,C.")]
Seed = Annotated[int, typer.Option(metavar="N", help="Fixes the problems and scripted play.")]


@app.command()
def oracle(
    context: typer.Context,
    agent: Agents,
    scenario: Annotated[
        list[str] | None, typer.Option(metavar="ID|FILE", help="A scenario, pool or folder (paper). Repeat for more.")
    ] = None,
    repeats: Annotated[int | None, typer.Option(metavar="K", help="Answers a scenario, and pass@k's k (3).")] = None,
    leftovers: Annotated[
        Literal["best", "listed"], typer.Option(help="How a purchase is assigned to projects.")
    ] = "best",
    seed: Seed = 0,
    out: Out = None,
    concurrency: Concurrency = None,
    workers: Workers = None,
    ray: Ray = None,
    max_cost: MaxCost = None,
    dry_run: DryRun = False,
    pilot: Pilot = None,
    as_json: Json = False,
) -> None:
    """One agent sees both project lists and bids for both seats."""
    _probe(context)


@app.command()
def sharded(
    context: typer.Context,
    agent: Agents,
    problems: Annotated[int | None, typer.Option(metavar="N", help="How many (10, or all of --tasks).")] = None,
    repeats: Annotated[
        int | None, typer.Option(metavar="N", help="Conversations for each problem and way (10).")
    ] = None,
    ways: Annotated[
        str | None, typer.Option(metavar="A,B", help="Of full, concat, sharded, recap, snowball, mediator (all).")
    ] = None,
    tasks: Annotated[str | None, typer.Option(metavar="FILE", help="Your own sharded math tasks, as JSON.")] = None,
    mediator: Annotated[str | None, typer.Option(metavar="A", help="Who rewrites the turns (the agent).")] = None,
    seed: Seed = 0,
    out: Out = None,
    concurrency: Concurrency = None,
    workers: Workers = None,
    ray: Ray = None,
    max_cost: MaxCost = None,
    dry_run: DryRun = False,
    pilot: Pilot = None,
    as_json: Json = False,
) -> None:
    """One problem, given whole or a fact a turn."""
    _probe(context)


@app.command()
def evolving(
    context: typer.Context,
    agent: Agents,
    problems: Annotated[int | None, typer.Option(metavar="N", help="How many (10).")] = None,
    repeats: Annotated[
        int | None, typer.Option(metavar="N", help="Conversations for each problem and way (3).")
    ] = None,
    ways: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="Of single, control, evolving, reveal, revise, redirect, reminder, repeat, recap, restart (all).",
        ),
    ] = None,
    reveals: Annotated[int | None, typer.Option(metavar="N", help="Facts withheld at first, 0 to 3 (2).")] = None,
    revisions: Annotated[int | None, typer.Option(metavar="N", help="Values first given wrongly, 0 to 3 (2).")] = None,
    redirects: Annotated[
        int | None, typer.Option(metavar="N", help="Related questions asked first, 0 to 3 (2).")
    ] = None,
    seed: Seed = 0,
    out: Out = None,
    concurrency: Concurrency = None,
    workers: Workers = None,
    ray: Ray = None,
    max_cost: MaxCost = None,
    dry_run: DryRun = False,
    pilot: Pilot = None,
    as_json: Json = False,
) -> None:
    """A problem that changes while it is being told."""
    _probe(context)


@app.command()
def explore(
    context: typer.Context,
    agent: Agents,
    tasks: Annotated[str | None, typer.Option(metavar="A,B", help="Of hill, tree, maxsat, allocation (all).")] = None,
    problems: Annotated[int | None, typer.Option(metavar="N", help="How many of each task (5).")] = None,
    repeats: Annotated[int | None, typer.Option(metavar="N", help="Searches for each problem and way (1).")] = None,
    ways: Annotated[str | None, typer.Option(metavar="A,B", help="Of plain, threads, summary (all).")] = None,
    difficulty: Annotated[Literal["easy", "medium", "hard"], typer.Option(help="Of the problems.")] = "medium",
    budget: Annotated[
        int | None, typer.Option(metavar="N", help="Queries: 36, 48 or 60, or fewer for a trial run (48).")
    ] = None,
    threads: Annotated[int | None, typer.Option(metavar="N", help="How many share the budget, 2 to 4 (3).")] = None,
    summary_every: Annotated[
        int | None, typer.Option(metavar="N", help="Queries between summaries, up to 12 (10).")
    ] = None,
    seed: Seed = 0,
    out: Out = None,
    concurrency: Concurrency = None,
    workers: Workers = None,
    ray: Ray = None,
    max_cost: MaxCost = None,
    dry_run: DryRun = False,
    pilot: Pilot = None,
    as_json: Json = False,
) -> None:
    """Find a hidden best value within a budget of queries."""
    _probe(context)


def _probe(context: typer.Context) -> None:
    from negotiation.api import probing

    launch(partial(probing.probe, str(context.command.name)), context)
