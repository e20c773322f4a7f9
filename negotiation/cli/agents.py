"""`agents`."""

import sys
from contextlib import redirect_stdout
from typing import TYPE_CHECKING, Annotated, Any

import typer

from negotiation.cli.options import CHECK_FAILED, Json
from negotiation.errors import BadInput
from negotiation.screen.terminal import print_json, print_table, say
from negotiation.text import dollars

if TYPE_CHECKING:
    from negotiation.agents import AgentsFile


def agents(
    check: Annotated[str | None, typer.Option(metavar="AGENT", help="Make one trial call to this agent.")] = None,
    as_json: Json = False,
) -> None:
    """List the agents, and which keys are present."""
    from negotiation.agents import read_agents_file
    from negotiation.agents.specs import BUILT_IN
    from negotiation.models import ALIASES

    file = read_agents_file()
    if check is not None:
        _check(check, file, as_json)
        return
    rows = [_describe(name, file) for name in dict.fromkeys([*BUILT_IN, *ALIASES, *file.agents])]
    if as_json:
        print_json(rows)
        return
    print_table(
        ["agent", "kind", "what", "key"],
        ([row["name"], row["kind"], _what(row), _key(row)] for row in rows),
        text_columns=4,
    )
    say("\nAny LiteLLM id (provider/model), module:function, module:Class or entry of agents.yaml is an agent too.")


def _describe(name: str, file: "AgentsFile") -> dict[str, Any]:
    from negotiation.agents import resolve_agent
    from negotiation.agents.scripted import SCRIPTED
    from negotiation.models import api_key, key_variable

    spec = resolve_agent(name, file)
    row: dict[str, Any] = {"name": name, "kind": spec.kind, "description": spec.description}
    if spec.model:
        key = {"key_variable": key_variable(spec.model), "key_present": api_key(spec.model) is not None}
        return row | key | {"retired": spec.model.retires if spec.model.is_retired else None}
    if name in SCRIPTED:
        row["description"] = str(SCRIPTED[name].__doc__).splitlines()[0]
    where = "at the terminal" if name == "human" else "in a browser"
    return row | ({"description": f"A person {where}."} if spec.kind == "human" else {})


def _what(row: dict[str, Any]) -> str:
    return f"{row['description']} (retired {row['retired']})" if row.get("retired") else str(row["description"])


def _key(row: dict[str, Any]) -> str:
    return f"{row['key_variable']} {'present' if row['key_present'] else 'missing'}" if row.get("key_variable") else ""


def _check(name: str, file: "AgentsFile", as_json: bool) -> None:
    import asyncio

    from negotiation.agents import resolve_agent
    from negotiation.match.trial import trial_call
    from negotiation.models import check_ready
    from negotiation.screen.progress import introduce

    spec = resolve_agent(name, file)
    if not spec.is_called:
        raise BadInput(
            f"{name} is not a model, so there is no call to try. Play it with: negotiate run --pair {name},planner"
        )
    if spec.model:
        check_ready(spec.model, name)
    introduce({name: spec})
    # What a user's code prints must not spoil the JSON.
    with redirect_stdout(sys.stderr):
        trial = asyncio.run(trial_call(name, spec))
    if as_json:
        print_json({"agent": name, "model": spec.description, "ok": trial.problem is None, **trial._asdict()})
    elif trial.problem:
        say(f"{name} failed the check: {trial.problem}", "red")
    else:
        say(f"{name} made a legal move in {trial.seconds:.1f} s. Cost: {dollars(trial.cost)}.", "green")
    if trial.problem:
        raise typer.Exit(CHECK_FAILED)
