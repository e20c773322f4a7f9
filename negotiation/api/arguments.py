"""What Python callers may give in place of a flag's text: lists, paths, and dicts for what is otherwise a file."""

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias
from urllib.parse import urlsplit

from negotiation.agents import Agent, read_agents_file
from negotiation.agents.plugins import name_of, target_of
from negotiation.agents.specs import BUILT_IN, AgentEntry
from negotiation.errors import BadInput
from negotiation.files import validate
from negotiation.game import Scenario, digest

Folder: TypeAlias = str | os.PathLike[str]
GivenAgent: TypeAlias = str | Mapping[str, Any] | Callable[..., Any]
"""A name, a function, a class, or the settings of an entry of agents.yaml, which may include a `name`."""
GivenScenario: TypeAlias = str | os.PathLike[str] | Mapping[str, Any] | Scenario
_CODE = ("python_class", "function")


class Roster:
    """Gives each agent a name. `file` is agents.yaml, with an entry more for each that was not given by name."""

    def __init__(self) -> None:
        self.file = read_agents_file()
        self._taken = {*self.file.agents, *BUILT_IN}
        self._code: dict[str, object] = {}

    def names(self, agents: Iterable[GivenAgent]) -> list[str]:
        given = list(agents)
        self._taken.update(agent for agent in given if isinstance(agent, str))
        return [agent if isinstance(agent, str) else self._enter(_settings_of(agent)) for agent in given]

    def _enter(self, agent: Mapping[str, Any]) -> str:
        code = {key: agent[key] for key in _CODE if callable(agent.get(key))}
        settings = {key: value for key, value in agent.items() if key != "name"}
        entry = validate(AgentEntry, settings | {key: self._target(value) for key, value in code.items()}, "agent")
        usual = [*map(name_of, code.values()), entry.model, entry.python_class, entry.function]
        name = str(agent.get("name") or next(filter(None, usual), urlsplit(entry.a2a or "").netloc))
        if not name:
            raise BadInput("An agent's settings need a `model`, a `function`, a `python_class`, an `a2a` or a `name`.")
        if name in self._taken and self.file.agents.get(name) != entry:
            if "name" in agent:
                raise BadInput(f"Two different agents are named {name!r}, here or in agents.yaml. Rename one.")
            name += "-" + digest(entry.model_dump(mode="json", exclude_defaults=True))[:4]
        self._taken.add(name)
        self.file = self.file.model_copy(update={"agents": {**self.file.agents, name: entry}})
        return name

    def _target(self, code: object) -> str:
        target = target_of(code, self._code)
        self._code[target] = code
        return target


def _settings_of(agent: object) -> Mapping[str, Any]:
    if isinstance(agent, Mapping):
        return agent
    if isinstance(agent, Agent):
        given = f'{{"python_class": {type(agent).__name__}, "args": {{...}}}}'
        raise BadInput(f"Each seat of each game needs an instance of its own, so give the class: {given}.")
    if not callable(agent):
        raise BadInput(f"An agent is a name, a function, a class or a dict of settings, not {type(agent).__name__}.")
    return {"python_class" if isinstance(agent, type) else "function": agent}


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
