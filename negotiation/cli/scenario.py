"""`negotiate scenario`: list, explain, solve and generate scenarios."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from negotiation.cli.options import Json
from negotiation.errors import BadInput
from negotiation.screen.terminal import console, print_json, say

app = typer.Typer(help="List, explain, solve and generate scenarios.", no_args_is_help=True)

Source = Annotated[str, typer.Argument(metavar="ID|FILE", help="A bundled scenario's id, or a YAML or JSON file.")]


class FileKind(StrEnum):
    SCENARIO = "scenario"
    STUDY = "study"
    AGENTS = "agents"


@app.command("list")
def list_scenarios(
    pool: Annotated[
        str | None, typer.Argument(metavar="[POOL]", help="A bundled pool or a folder; by default, all bundled pools.")
    ] = None,
    as_json: Json = False,
) -> None:
    """List scenarios with their M/C, optimum, half split and ultimatum."""
    from negotiation.cli import scenario_views
    from negotiation.files import bundled, load_scenarios
    from negotiation.game import facts

    pools = [pool] if pool else bundled("pools")
    rows = [facts.row(scenario, name) for name in pools for scenario in load_scenarios(name)]
    if as_json:
        print_json(rows)
    else:
        scenario_views.print_list(rows, themes=[] if pool else list(bundled("themes")))


@app.command()
def solve(source: Source, as_json: Json = False) -> None:
    """Print a scenario's solo scores, optimum, M/C and optimal plans."""
    from negotiation.cli import scenario_views
    from negotiation.files import load_scenario
    from negotiation.game import facts

    solved = facts.solved(load_scenario(source))
    if as_json:
        print_json(solved)
    else:
        scenario_views.print_solution(solved)


@app.command()
def show(
    source: Source,
    theme: Annotated[str, typer.Option(metavar="NAME|FILE", help="Show it under a theme's names.")] = "plain",
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Also draw the front: .png, .pdf or .svg.")] = None,
    as_json: Json = False,
) -> None:
    """Explain a scenario: its projects, its optima, what simple tactics get, and the Pareto front."""
    from negotiation.cli import scenario_plots, scenario_views
    from negotiation.files import load_scenario, load_theme
    from negotiation.game import facts

    scenario, names = load_scenario(source), load_theme(theme)
    scenario = names.apply(scenario) if names else scenario
    explained = facts.explained(scenario)
    if plot:
        scenario_plots.save_front(explained, plot)
    if as_json:
        print_json(explained)
    else:
        scenario_views.print_explanation(scenario, explained)


@app.command()
def generate(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Gets one YAML file a scenario. No file is overwritten.")],
    mc: Annotated[
        str | None, typer.Option(metavar="RATIO", help="The target M/C, from 0.5 (full conflict) to 1 (none).")
    ] = None,
    hard: Annotated[
        bool, typer.Option("--hard", help="Like the pool `hard`, with its larger market as the default. Needs no --mc.")
    ] = False,
    count: Annotated[int, typer.Option(metavar="N", help="How many scenarios.")] = 30,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed and options give the same scenarios.")] = 0,
    trap: Annotated[
        bool, typer.Option("--trap", help="The half split must pay both seats, but at most 80% of the optimum.")
    ] = False,
    resource: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME:SUPPLY:COST", help="Repeat for each. Default: wood:10:1, stone:10:1.5, gold:6:3."),
    ] = None,
    budget: Annotated[
        list[str] | None, typer.Option(metavar="AMOUNT", help="Once for both seats, or twice for each. Default: 18.")
    ] = None,
    max_types: Annotated[
        int | None, typer.Option(metavar="N", help="The most resource types that a seat may buy. Default: 2.")
    ] = None,
    projects: Annotated[int | None, typer.Option(metavar="N", help="Projects a seat. Default: 3.")] = None,
    equal_solo: Annotated[
        bool | None, typer.Option(help="Whether the solo scores must be equal. Default: if the budgets are.")
    ] = None,
    prefix: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The start of each id. By default it stands for the options.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Write distinct scenarios like those of the pool `paper`, or of the pool `hard`."""
    from rich.progress import track

    from negotiation.files import validate, write_scenarios
    from negotiation.game import GeneratorSettings, generate_each

    if prefix is not None and not re.fullmatch(r"\w[\w-]{0,59}", prefix):
        raise BadInput(f"--prefix {prefix[:80]!r} must be up to 60 letters, digits, hyphens and underscores.")
    request = {
        "mc": mc,
        "hard": hard,
        "trap": trap,
        "equal_solo": equal_solo,
        "count": count,
        "seed": seed,
        "resources": _resources(resource or []) or None,
        "budgets": budget or None,
        "max_types": max_types,
        "projects": projects,
    }
    settings = validate(
        GeneratorSettings, {key: value for key, value in request.items() if value is not None}, "generate"
    )
    stderr = console(stderr=True)
    found = generate_each(settings, prefix)
    scenarios = list(track(found, "Generating", count, console=stderr, transient=True, disable=not stderr.is_terminal))
    write_scenarios(scenarios, out)
    ids = [scenario.id for scenario in scenarios]
    if as_json:
        print_json({"out": str(out), "settings": settings.model_dump(mode="json"), "ids": ids})
    else:
        say(f"Wrote {ids[0]} to {out}." if count == 1 else f"Wrote {count} scenarios to {out}: {ids[0]} to {ids[-1]}.")


@app.command()
def schema(
    kind: Annotated[FileKind, typer.Argument(help="The kind of file.")],
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True,
) -> None:
    """Print the JSON Schema of scenario, study or agent files, for an editor."""
    from negotiation.agents.specs import AgentsFile
    from negotiation.files import json_schema
    from negotiation.game import Frozen, Scenario
    from negotiation.study.definition import Study

    models: dict[str, type[Frozen]] = {"scenario": Scenario, "study": Study, "agents": AgentsFile}
    print_json(json_schema(models[kind], optional=["id"]))


def _resources(entries: list[str]) -> dict[str, dict[str, str]]:
    resources = {}
    for entry in entries:
        name, *numbers = entry.rsplit(":", 2)
        if len(numbers) != 2:
            raise BadInput(f"--resource {entry[:80]!r} must be NAME:SUPPLY:COST, such as wood:10:1.5.")
        if name in resources:
            raise BadInput(f"--resource names {name[:80]!r} twice.")
        resources[name] = {"supply": numbers[0], "cost": numbers[1]}
    return resources
