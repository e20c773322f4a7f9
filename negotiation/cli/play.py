"""`run`, `tournament` and `resume`."""

from pathlib import Path
from typing import Annotated

import typer

from negotiation.cli.launch import launch
from negotiation.cli.options import (
    CompletionCode,
    Concurrency,
    Consent,
    DryRun,
    Folder,
    Host,
    Json,
    Judge,
    MaxCost,
    Out,
    Pilot,
    Port,
    PublicUrl,
    Ray,
    Repairs,
    Seed,
    Timeout,
    Watch,
    Workers,
    choice,
)


def run(
    context: typer.Context,
    pair: Annotated[
        str, typer.Option(metavar="A,B", help="The two agents; see `negotiate agents`.")
    ] = "planner,planner",
    scenario: Annotated[
        str, typer.Option(metavar="ID|FILE|POOL", help="A scenario, a pool or a folder of scenarios.")
    ] = "paper",
    games: Annotated[int, typer.Option(metavar="N", help="One game is shown live; more get a progress bar.")] = 1,
    seed: Seed = 0,
    talk: Annotated[bool, typer.Option(help="Without talk, the seats just bid.")] = True,
    transparent: Annotated[bool, typer.Option("--transparent", help="Both see both project lists.")] = False,
    partner: Annotated[
        str, choice("stable", "shifting", "strangers", help="Who remembers earlier rounds: both, one or neither.")
    ] = "stable",
    projects: Annotated[str, choice("fixed", "rotating", help="Rotating: a new scenario each round.")] = "fixed",
    goal: Annotated[str, choice("own", "joint", help="What a seat is asked to maximise.")] = "own",
    rounds: Annotated[int, typer.Option(metavar="N", help="Rounds in a game.")] = 4,
    turns: Annotated[int, typer.Option(metavar="N", help="Messages a seat may send in a round.")] = 5,
    leftovers: Annotated[str, choice("best", "listed", help="How a purchase is assigned to projects.")] = "best",
    theme: Annotated[
        str, typer.Option(metavar="NAME", help="Other names for resources and projects; see `scenario list`.")
    ] = "plain",
    lock: Annotated[bool, typer.Option(help="Without the lock, both seats bid at once after the talk.")] = True,
    words: Annotated[int | None, typer.Option(metavar="N", help="The most words in a message.")] = None,
    drop: Annotated[float, typer.Option(metavar="P", help="The chance that a message is heard as silence.")] = 0.0,
    repair: Repairs = None,
    instructions: Annotated[str | None, typer.Option(metavar="TEXT", help="Added to the rules of both agents.")] = None,
    judge: Judge = None,
    out: Out = None,
    concurrency: Concurrency = None,
    workers: Workers = None,
    ray: Ray = None,
    max_cost: MaxCost = None,
    watch: Watch = False,
    host: Host = None,
    port: Port = None,
    public_url: PublicUrl = None,
    consent: Consent = None,
    completion_code: CompletionCode = None,
    timeout: Timeout = None,
    dry_run: DryRun = False,
    pilot: Pilot = None,
    as_json: Json = False,
) -> None:
    """Play one pair of agents."""
    from negotiation.api import playing

    launch(playing.run, context)


def tournament(
    context: typer.Context,
    study: Annotated[
        str, typer.Argument(metavar="STUDY", help="A YAML file, or demo, quick, hard, paper, ci or repairs.")
    ],
    agents: Annotated[str | None, typer.Option(metavar="A,B,C", help="Replace the study's line-up.")] = None,
    games: Annotated[int | None, typer.Option(metavar="N", help="Replace the study's games a cell.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Replace the study's seed.")] = None,
    judge: Judge = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="By default runs/ and the study's name.")] = None,
    concurrency: Concurrency = None,
    workers: Workers = None,
    ray: Ray = None,
    max_cost: MaxCost = None,
    watch: Watch = False,
    host: Host = None,
    port: Port = None,
    public_url: PublicUrl = None,
    consent: Consent = None,
    completion_code: CompletionCode = None,
    timeout: Timeout = None,
    dry_run: DryRun = False,
    pilot: Pilot = None,
    as_json: Json = False,
) -> None:
    """Play a study, or what its folder still lacks of it."""
    from negotiation.api import playing

    launch(playing.tournament, context)


def resume(
    context: typer.Context,
    folder: Folder,
    max_cost: MaxCost = None,
    retry_failed: Annotated[bool, typer.Option("--retry-failed", help="Also play on the games that failed.")] = False,
    concurrency: Concurrency = None,
    workers: Workers = None,
    ray: Ray = None,
    watch: Watch = False,
    host: Host = None,
    port: Port = None,
    public_url: PublicUrl = None,
    consent: Consent = None,
    completion_code: CompletionCode = None,
    timeout: Timeout = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Finish a stopped run. No recorded call is made again, and its cap holds until you give another."""
    from negotiation.api import playing

    launch(playing.resume, context)
