"""From an agent's name to all that is recorded about it."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from negotiation.agents.base import Agent
from negotiation.agents.overrides import read_overrides
from negotiation.agents.plugins import is_target, load_class
from negotiation.agents.scripted import SCRIPTED
from negotiation.agents.sources import source_digest
from negotiation.errors import BadInput, unknown
from negotiation.files import read_document
from negotiation.game import Frozen
from negotiation.models import ALIASES, Limits, Model, ModelSettings, is_model_id, resolve_model

AGENTS_FILES = ("agents.yaml", "agents.yml")


class AgentEntry(ModelSettings):
    """A model with its settings, or a class. `prompts` is a folder of templates that replace the bundled ones."""

    python_class: str | None = None
    prompts: str | None = None


class AgentsFile(Frozen):
    agents: dict[str, AgentEntry] = Field(default_factory=dict)
    providers: dict[str, Limits] = Field(default_factory=dict)


class AgentSpec(Frozen):
    """A resolved agent, as a run folder records it. It names a key's variable and never holds the key."""

    kind: Literal["scripted", "model", "class", "human", "imported"]
    model: Model | None = None
    python_class: str | None = None
    source_digest: str | None = None
    prompts_folder: str | None = None
    prompts: dict[str, str] = Field(default_factory=dict)

    @property
    def description(self) -> str:
        """The exact model or class behind the agent's name, or else its kind."""
        return self.model.model if self.model else self.python_class or self.kind

    @property
    def identity(self) -> str:
        """With the server, if it was not the provider's: what answers there may be another model."""
        where = self.model and (self.model.base_url or self.model.via)
        return f"{self.description} at {where}" if where else self.description

    def behaviour(self) -> dict[str, object]:
        """The settings that can change play. The others (prices, keys, where the server is) may change in a run."""
        incidental = {"prices", "api_key_env", "timeout", "retires", "base_url", "via", "provider"}
        settings = self.model.model_dump(exclude=incidental) if self.model else {}
        prompts = {f"prompt {name}": text for name, text in self.prompts.items()}
        return {"kind": self.kind, "class": self.python_class, "source": self.source_digest, **settings, **prompts}


def read_agents_file() -> AgentsFile:
    """The agents.yaml of the working folder, if there is one."""
    path = next((path for path in map(Path, AGENTS_FILES) if path.exists()), None)
    return read_document(path, AgentsFile) if path else AgentsFile()


def resolve_agent(name: str, file: AgentsFile) -> AgentSpec:
    if name in SCRIPTED or name == "human":
        if name in file.agents:
            raise BadInput(f"agents.yaml: {name!r} is the name of a built-in agent. Choose another.")
        return AgentSpec(kind="human" if name == "human" else "scripted")
    entry = file.agents.get(name, AgentEntry())
    if target := entry.python_class or (name if is_target(name) and not (entry.model or entry.base_url) else None):
        return AgentSpec(kind="class", python_class=target, source_digest=source_digest(load_class(target, Agent)))
    if not entry.base_url and not is_model_id(entry.model or name):
        if name in file.agents:
            raise BadInput(
                f"agents.yaml: agents.{name}.model: {entry.model or name!r} is no model that LiteLLM knows. "
                "Write it as provider/model, or give a base_url."
            )
        raise unknown("agent", name, [*SCRIPTED, "human", *ALIASES, *file.agents])
    prompts = read_overrides(Path(entry.prompts)) if entry.prompts else {}
    return AgentSpec(kind="model", model=resolve_model(entry, name), prompts_folder=entry.prompts, prompts=prompts)
