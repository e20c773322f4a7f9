"""The `probe` commands."""

from typing import Any

from negotiation.agents import read_agents_file
from negotiation.api.arguments import listed
from negotiation.api.launch import Launch, Options
from negotiation.errors import BadInput
from negotiation.files import validate_flags
from negotiation.probes import PROBES
from negotiation.store.manifest import ProbeRun
from negotiation.study.planning import plan_probe


def probe(name: str, /, agent: list[str], seed: int, **flags: Any) -> Launch:
    """A flag that is left out takes its default from the probe's settings, as in a study."""
    command, file = f"negotiate probe {name}", read_agents_file()
    options = Options.among(flags, command)
    if not (agents := tuple(dict.fromkeys(listed(",".join(agent))))):
        raise BadInput("--agent names nobody. `negotiate agents` lists the choices.")
    given = {key: value for key, value in flags.items() if key not in Options.model_fields and value not in (None, ())}
    if scenarios := given.pop("scenario", None):
        given["scenarios"] = scenarios
    # The sharded probe's `tasks` is a file, and the others' a list.
    lists = {"ways"} | ({"tasks"} if name != "sharded" else set())
    given |= {key: listed(given[key]) for key in lists & given.keys()}
    trials = PROBES[name].trials(validate_flags(PROBES[name].Settings, given, command), seed)
    return Launch(plan_probe([ProbeRun(probe=name, agents=agents, trials=tuple(trials))], seed, file), file, options)
