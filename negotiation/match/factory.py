"""Gives the jobs of one process their agents, repairs, templates and connections."""

from collections.abc import Mapping
from typing import Any

from negotiation.agents import Agent
from negotiation.agents.human import Human
from negotiation.agents.plugins import load_class
from negotiation.agents.scripted import SCRIPTED
from negotiation.agents.templates import Prompts, Templates
from negotiation.models import Transport, connect
from negotiation.repairs import REPAIRS, Repair
from negotiation.store.manifest import Manifest


def users_classes(manifest: Manifest) -> dict[str, Any]:
    """Import every `module:Class` that the run names."""
    classes = {
        spec.python_class: load_class(spec.python_class, Agent)
        for spec in manifest.agents.values()
        if spec.python_class
    }
    return classes | {spec.name: spec.load() for spec in manifest.repairs.values() if spec.name not in REPAIRS}


class Factory:
    def __init__(self, manifest: Manifest, classes: Mapping[str, Any] | None = None) -> None:
        """`classes` is for a machine that cannot import the user's modules."""
        self.manifest = manifest
        self.prompts = Prompts(manifest.prompts)
        self._classes = {
            **REPAIRS,
            **SCRIPTED,
            "human": Human,
            **(users_classes(manifest) if classes is None else classes),
        }
        self._templates: dict[str, Templates] = {}
        self._transports = {name: connect(model) for name, model in manifest.models.items()}

    def agent_class(self, name: str) -> type[Agent]:
        found: type[Agent] = self._classes[self.manifest.agents[name].python_class or name]
        return found

    def repair(self, text: str) -> Repair:
        spec = self.manifest.repairs[text]
        made: Repair = self._classes[spec.name](spec.setting)
        return made

    def templates(self, name: str) -> Templates:
        if name not in self._templates:
            self._templates[name] = self.prompts.game(self.manifest.agents[name].prompts)
        return self._templates[name]

    def transport(self, name: str) -> Transport:
        return self._transports[name]

    async def close(self) -> None:
        for transport in self._transports.values():
            await transport.close()
