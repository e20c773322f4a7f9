"""What Python callers may give in place of a flag's text: lists, paths, and dicts for what is otherwise a file."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from negotiation.agents import read_agents_file
from negotiation.agents.specs import AgentEntry
from negotiation.errors import BadInput
from negotiation.files import validate
from negotiation.game import Scenario, digest

Folder: TypeAlias = str | os.PathLike[str]
GivenAgent: TypeAlias = str | Mapping[str, Any]
"""A name, or the settings of an entry of agents.yaml, which may include a `name`."""
GivenScenario: TypeAlias = str | os.PathLike[str] | Mapping[str, Any] | Scenario


class Roster:
    """Gives each agent a name. `file` is agents.yaml, with an entry more for each that was given as settings."""

    def __init__(self) -> None:
        self.file = read_agents_file()
        self._taken = set(self.file.agents)

    def names(self, agents: Iterable[GivenAgent]) -> list[str]:
        given = list(agents)
        self._taken.update(agent for agent in given if isinstance(agent, str))
        return [agent if isinstance(agent, str) else self._enter(agent) for agent in given]

    def _enter(self, agent: object) -> str:
        if not isinstance(agent, Mapping):
            raise BadInput(f"An agent is a name or a dict of settings, not {type(agent).__name__}.")
        entry = validate(AgentEntry, {key: value for key, value in agent.items() if key != "name"}, "agent")
        name = str(agent.get("name") or entry.model or entry.python_class or "")
        if not name:
            raise BadInput("An agent's settings need a `model`, a `python_class` or a `name`.")
        if name in self._taken and self.file.agents.get(name) != entry:
            if "name" in agent:
                raise BadInput(f"Two different agents are named {name!r}, here or in agents.yaml. Rename one.")
            name += "-" + digest(entry.model_dump(mode="json", exclude_defaults=True))[:4]
        self._taken.add(name)
        self.file = self.file.model_copy(update={"agents": {**self.file.agents, name: entry}})
        return name


def several(given: object) -> list[Any]:
    """None is nothing, and a lone value is a list of one."""
    return [] if given is None else list(given) if isinstance(given, list | tuple) else [given]


def listed(given: object) -> list[Any]:
    """As `several`, but a lone text is names with commas between them."""
    if isinstance(given, str):
        return [name.strip() for name in given.split(",") if name.strip()]
    return several(given)


def scenario_entry(given: GivenScenario) -> str | Scenario:
    if isinstance(given, str | os.PathLike):
        return os.fspath(given)
    if isinstance(given, Mapping) and "id" not in given:
        unnamed = validate(Scenario, {"id": "scenario", **given}, "scenario")
        return unnamed.model_copy(update={"id": f"scenario-{digest(unnamed.model_dump(mode='json'))[:6]}"})
    return validate(Scenario, given, "scenario")
