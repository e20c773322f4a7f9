"""`run`, `tournament` and `resume`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from negotiation.cli.launch import Launch
from negotiation.cli.options import Concurrency, DryRun, Folder, Json, MaxCost, Out, Pilot, Ray, Repairs, Seed, Workers
from negotiation.errors import BadInput


def run(
    pair: Annotated[
        str, typer.Option(metavar="A,B", help="The two agents; see `negotiate agents`.")
    ] = "planner,planner",
    scenario: Annotated[
        str, typer.Option(metavar="ID|FILE|POOL", help="A scenario, a pool or a folder of scenarios.")
    ] = "paper",
    games: Annotated[
        int, typer.Option(metavar="N", min=1, help="One game is shown live; more get a progress bar.")
    ] = 1,
    seed: Seed = 0,
    talk: Annotated[bool, typer.Option(help="Without talk, the seats just bid.")] = True,
    transparent: Annotated[bool, typer.Option("--transparent", help="Both see both project lists.")] = False,
    partner: Annotated[
        Literal["stable", "shifting", "strangers"],
        typer.Option(help="Who remembers earlier rounds: both, one or neither."),
    ] = "stable",
    projects: Annotated[
        Literal["fixed", "rotating"], typer.Option(help="Rotating: a new scenario each round.")
    ] = "fixed",
    goal: Annotated[Literal["own", "joint"], typer.Option(help="What a seat is asked to maximise.")] = "own",
    rounds: Annotated[int, typer.Option(metavar="N", help="Rounds in a game.")] = 4,
    turns: Annotated[int, typer.Option(metavar="N", help="Messages a seat may send in a round.")] = 5,
    leftovers: Annotated[
        Literal["best", "listed"], typer.Option(help="How a purchase is assigned to projects.")
    ] = "best",
    theme: Annotated[
        str, typer.Option(metavar="NAME", help="Other names for resources and projects; see `scenario list`.")
    ] = "plain",
    repair: Repairs = None,
    out: Out = None,
    concurrency: Concurrency = None,
    workers: Workers = None,
    ray: Ray = None,
    max_cost: MaxCost = None,
    dry_run: DryRun = False,
    pilot: Pilot = None,
    as_json: Json = False,
) -> None:
    """Play one pair of agents."""
    from negotiation.agents import read_agents_file
    from negotiation.files import validate
    from negotiation.game import Conditions
    from negotiation.study.definition import Study
    from negotiation.study.planning import plan_study

    names = split_names(pair)
    if len(names) != 2:
        raise BadInput(f"--pair takes two agents with a comma between them, such as sonnet,gpt5mini; not {pair!r}.")
    flags: dict[str, object] = {
        "talk": talk,
        "transparent": transparent,
        "partner": partner,
        "projects": projects,
        "goal": goal,
    }
    flags |= {"rounds": rounds, "turns": turns, "leftovers": leftovers, "theme": theme}
    conditions = validate(Conditions, flags, "negotiate run").model_dump()
    study = Study(
        name="-".join(names),
        pairs=[(names[0], names[1])],
        scenarios=scenario,
        conditions=conditions,
        repairs=[repair or []],
        games=games,
        seed=seed,
    )
    manifest = plan_study(study, Path(), read_agents_file()).changed(kind="run")
    Launch(out, max_cost, concurrency, workers, ray, dry_run, pilot, as_json).go(manifest)


def tournament(
    study: Annotated[str, typer.Argument(metavar="STUDY", help="A YAML file, or demo, quick, paper, ci or repairs.")],
    agents: Annotated[str | None, typer.Option(metavar="A,B,C", help="Replace the study's line-up.")] = None,
    games: Annotated[int | None, typer.Option(metavar="N", min=1, help="Replace the study's games a cell.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Replace the study's seed.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="By default runs/ and the study's name.")] = None,
    concurrency: Concurrency = None,
    workers: Workers = None,
    ray: Ray = None,
    max_cost: MaxCost = None,
    dry_run: DryRun = False,
    pilot: Pilot = None,
    as_json: Json = False,
) -> None:
    """Play a study, or what its folder still lacks of it."""
    from negotiation.agents import read_agents_file
    from negotiation.cli.launch import default_folder
    from negotiation.files import placing_errors
    from negotiation.study.definition import load_study, study_file
    from negotiation.study.planning import plan_study, with_agents

    chosen, home = load_study(study)
    if agents is not None:
        chosen = with_agents(chosen, split_names(agents))
    replaced = {key: value for key, value in (("games", games), ("seed", seed)) if value is not None}
    with placing_errors(study_file(study)):
        manifest = plan_study(chosen.model_copy(update=replaced), home, read_agents_file())
    name = "-".join([manifest.name, *(split_names(agents) if agents else [])])
    Launch(out or default_folder(name), max_cost, concurrency, workers, ray, dry_run, pilot, as_json).go(manifest)


def resume(
    folder: Folder,
    max_cost: MaxCost = None,
    retry_failed: Annotated[bool, typer.Option("--retry-failed", help="Also play on the games that failed.")] = False,
    concurrency: Concurrency = None,
    workers: Workers = None,
    ray: Ray = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Finish a stopped run. No recorded call is made again, and its cap holds until you give another."""
    pilot = folder if dry_run else None
    Launch(folder, max_cost, concurrency, workers, ray, dry_run, pilot, as_json, retry_failed).go(None)


def split_names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]
