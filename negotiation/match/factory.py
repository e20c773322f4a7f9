"""Gives the jobs of one process their agents, repairs, templates and connections."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from negotiation.agents import Agent
from negotiation.agents.functions import FunctionAgent
from negotiation.agents.human import Human
from negotiation.agents.scripted import SCRIPTED
from negotiation.agents.templates import Prompts, Templates
from negotiation.models import Model, Transport, connect
from negotiation.repairs import REPAIRS, Repair
from negotiation.store.manifest import Manifest


def users_code(manifest: Manifest, sent: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """By target, every class and function that the run names. What has not been `sent` is imported."""
    loaders = {spec.code: spec.load for spec in manifest.agents.values() if spec.code}
    loaders |= {spec.name: spec.load for spec in manifest.repairs.values() if spec.name not in REPAIRS}
    return {target: sent[target] if sent and target in sent else load() for target, load in loaders.items()}


class Factory:
    def __init__(
        self, manifest: Manifest, sent: Mapping[str, Any] | None = None, connect: Callable[[Model], Transport] = connect
    ) -> None:
        """`sent` is the user's code that this process cannot import."""
        self.manifest = manifest
        self.prompts = Prompts(manifest.prompts)
        self._code = {**REPAIRS, **SCRIPTED, "human": Human, **users_code(manifest, sent)}
        self._templates: dict[str, Templates] = {}
        self._transports = {name: connect(model) for name, model in manifest.models.items()}

    def agent(self, name: str) -> Agent:
        """A new instance, of any agent that runs in this process."""
        spec = self.manifest.agents[name]
        code, args = self._code[spec.code or name], deepcopy(spec.arguments)
        made: Agent = FunctionAgent(code, **args) if spec.function else code(**args)
        if spec.python_class:
            made._templates_in_use = self.templates(name)
        return made

    def repair(self, text: str) -> Repair:
        spec = self.manifest.repairs[text]
        made: Repair = self._code[spec.name](spec.setting)
        return made

    def templates(self, name: str) -> Templates:
        if name not in self._templates:
            spec = self.manifest.agents[name]
            self._templates[name] = self.prompts.game(spec.prompts, spec.instructions)
        return self._templates[name]

    def transport(self, name: str) -> Transport:
        return self._transports[name]

    async def close(self) -> None:
        for transport in self._transports.values():
            await transport.close()
