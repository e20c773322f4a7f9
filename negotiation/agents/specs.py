"""From an agent's name to all that is recorded about it."""

import inspect
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Literal, Self, TypeAlias

from pydantic import Field, JsonValue

from negotiation.agents.base import Agent
from negotiation.agents.overrides import read_overrides
from negotiation.agents.plugins import find, is_target, load_class, load_function, source_digest, takes
from negotiation.agents.scripted import SCRIPTED
from negotiation.errors import BadInput, unknown
from negotiation.files import read_document, validate
from negotiation.game import Frozen
from negotiation.models import ALIASES, Limits, Model, ModelSettings, is_model_id, resolve_model
from negotiation.models.redaction import HIDDEN, Redaction
from negotiation.models.registry import resolve_remote
from negotiation.models.settings import PlainUrl

AGENTS_FILES = ("agents.yaml", "agents.yml")
BROWSER = "browser"
BUILT_IN = (*SCRIPTED, "human", BROWSER)
MODEL_SETTINGS = (*ModelSettings.model_fields, "prompts")
Kind: TypeAlias = Literal["scripted", "model", "class", "function", "remote", "human", "imported"]
CHATTING: tuple[Kind, ...] = ("model", "function", "remote")
CALLED: tuple[Kind, ...] = (*CHATTING, "class")
Settings: TypeAlias = dict[str, Any]
"""Some of the keys of an `AgentEntry`."""
_REMOTE_SETTINGS = {"a2a", "api_key_env", "timeout", "prices", "instructions", "prompts"}


class AgentEntry(ModelSettings):
    """A model, a class, a function or a remote agent, with its settings."""

    python_class: str | None = Field(default=None, description="module:Class")
    function: str | None = Field(default=None, description="module:function, from chat messages to text.")
    a2a: PlainUrl | None = Field(default=None, description="The URL of a remote agent.")
    args: dict[str, JsonValue] = Field(default_factory=dict, description="Keywords for the class or function.")
    instructions: str | None = Field(default=None, description="Text that is added to the rules.")
    prompts: str | None = Field(default=None, description="A folder of templates that replace the bundled ones.")

    @property
    def given(self) -> Settings:
        return {name: value for name, value in self.model_dump(exclude_unset=True).items() if value is not None}


class AgentsFile(Frozen):
    agents: dict[str, AgentEntry] = Field(default_factory=dict)
    providers: dict[str, Limits] = Field(default_factory=dict)


class AgentSpec(Frozen):
    """A resolved agent, as a run folder records it. It names a key's variable and never holds the key."""

    kind: Kind
    model: Model | None = None
    """Of a remote agent too, for its address, limits and faults."""
    python_class: str | None = None
    function: str | None = None
    source_digest: str | None = None
    args: dict[str, JsonValue] | None = None
    """With any keys taken out. None for a class that was recorded before classes were given any."""
    given_args: dict[str, JsonValue] | None = Field(default=None, exclude=True, repr=False)
    unused: tuple[str, ...] = Field(default=(), exclude=True)
    """The model settings beside a class that its constructor does not take."""
    instructions: str = ""
    prompts_folder: str | None = None
    prompts: dict[str, str] = Field(default_factory=dict)
    varies: str | None = None
    changes: Settings = Field(default_factory=dict)
    """What a flag or a factor's level lays over the settings of the agent that this one `varies`."""

    @property
    def chats(self) -> bool:
        """It is sent a chat and answers in text, as a model does."""
        return self.kind in CHATTING

    @property
    def is_called(self) -> bool:
        """Its calls are journalled, and may cost money."""
        return self.kind in CALLED

    @property
    def reports_own_cost(self) -> bool:
        """What a call costs is known only afterwards, and only if the agent says."""
        return bool(self.code) or (self.kind == "remote" and not (self.model and self.model.prices))

    @property
    def code(self) -> str | None:
        """The target of the user's class or function."""
        return self.python_class or self.function

    @property
    def arguments(self) -> dict[str, JsonValue]:
        return self.given_args or self.args or {}

    @property
    def description(self) -> str:
        """The exact model, class or function behind the agent's name, or else its kind."""
        return self.model.model if self.model else self.code or self.kind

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
        args = {f"argument {name}": value for name, value in (self.args or {}).items() if name not in incidental}
        own = {name: value for name in ("function", "instructions") if (value := getattr(self, name))} | args
        return {"kind": self.kind, "class": self.python_class, "source": self.source_digest} | settings | prompts | own

    def load(self) -> Callable[..., Any]:
        """The user's class or function."""
        if HIDDEN in str(self.arguments):
            raise BadInput(
                f"{self.code} has what looks like a key in its `args`, which a run folder does not hold. Run this "
                "where agents.yaml has its entry, or repeat the call that began the run."
            )
        if self.function:
            return load_function(self.function, self.arguments)
        found: type[Agent] = load_class(str(self.python_class), Agent, self.arguments)
        return found

    def as_now(self) -> Self:
        """With the code and the prompts that are behind it today."""
        now: dict[str, object] = {"source_digest": source_digest(self.code)} if self.code else {}
        if self.prompts_folder and Path(self.prompts_folder).is_dir():
            now["prompts"] = read_overrides(Path(self.prompts_folder))
        return self.model_copy(update=now)

    def continuing(self, recorded: "AgentSpec") -> Self:
        """A class that began its run without the model settings beside it goes on without them."""
        if not (recorded.python_class and recorded.args is None) or set(self.arguments) - set(MODEL_SETTINGS):
            return self
        return self.model_copy(update={"args": None, "given_args": None, "unused": (*self.unused, *self.arguments)})


def read_agents_file() -> AgentsFile:
    """The agents.yaml of the working folder, if there is one."""
    path = next((path for path in map(Path, AGENTS_FILES) if path.exists()), None)
    return read_document(path, AgentsFile) if path else AgentsFile()


def resolve_agent(name: str, file: AgentsFile, changes: Mapping[str, Any] | None = None) -> AgentSpec:
    """`changes` are laid over its settings. A built-in agent has none, and stays as it is."""
    # An agents.yaml may be older than `browser`, and keeps its entry of that name.
    if name in BUILT_IN and not (name == BROWSER and name in file.agents):
        if name in file.agents:
            raise BadInput(f"agents.yaml: {name!r} is the name of a built-in agent. Choose another.")
        return AgentSpec(kind="scripted" if name in SCRIPTED else "human")
    entry = file.agents.get(name, AgentEntry())
    if changes is None:
        return _resolved(name, entry, file)
    spec = _resolved(name, validate(AgentEntry, laid_over(entry.given, changes), name), file)
    if ignored := [setting for setting in spec.unused if setting in changes]:
        raise BadInput(f"{name} is a class whose constructor takes no {ignored[0]}, so setting it would do nothing.")
    return spec.model_copy(update={"varies": name, "changes": dict(changes)})


def laid_over(settings: Mapping[str, Any], changes: Mapping[str, Any]) -> Settings:
    """Instructions add up, `args` and `extra_body` change key by key, and any other setting is replaced."""
    merged = {**settings, **changes}
    if settings.get("instructions") and changes.get("instructions"):
        merged["instructions"] = f"{settings['instructions'].strip()}\n\n{changes['instructions'].strip()}"
    return merged | {key: settings[key] | changes[key] for key in {"args", "extra_body"} & {*settings} & {*changes}}


def _resolved(name: str, entry: AgentEntry, file: AgentsFile) -> AgentSpec:
    given = entry.given
    if len(kinds := [key for key in ("python_class", "function", "a2a") if key in given]) > 1:
        raise BadInput(f"{name} has both {kinds[0]} and {kinds[1]}. Keep one.")
    is_named_code = is_target(name) and not (kinds or entry.model or entry.base_url)
    if entry.python_class or (is_named_code and inspect.isclass(find(name))):
        return _of_code(name, entry, AgentSpec(kind="class", python_class=entry.python_class or name))
    if entry.function or is_named_code:
        return _of_code(name, entry, AgentSpec(kind="function", function=entry.function or name))
    if entry.a2a:
        if foreign := sorted(given.keys() - _REMOTE_SETTINGS):
            raise BadInput(f"{name} is a remote agent, which cannot be sent {foreign[0]}. Leave that out.")
        return AgentSpec(kind="remote", model=resolve_remote(entry, entry.a2a), **_wording(entry))
    if not entry.base_url and not is_model_id(entry.model or name):
        if name in file.agents:
            raise BadInput(
                f"agents.yaml: agents.{name}.model: {entry.model or name!r} is no model that LiteLLM knows. "
                "Write it as provider/model, or give a base_url."
            )
        raise unknown("agent", name, [*BUILT_IN, *ALIASES, *file.agents])
    if entry.args:
        raise BadInput(f"{name} is a model, and `args` are for a class or a function. Use extra_body.")
    return AgentSpec(kind="model", model=resolve_model(entry, name), **_wording(entry))


def _of_code(name: str, entry: AgentEntry, bare: AgentSpec) -> AgentSpec:
    """Model settings are passed to code that takes them. Beside a class they were once ignored, so they may stay."""
    target, given = str(bare.code), entry.given
    if not is_target(target.replace(".py:", ":")) and "#" not in target:
        raise BadInput(
            f"{name}: write {target!r} as module:name, such as mine:{'Agent' if bare.python_class else 'reply'}."
        )
    settings = [key for key in MODEL_SETTINGS if key in given and not (bare.chats and key == "prompts")]
    args = {key: given[key] for key in settings if takes(find(target), key)} | entry.args
    unused = tuple(key for key in settings if key not in args)
    if unused and bare.chats:
        raise BadInput(f"{name}: {target} takes no {unused[0]}, so that setting would do nothing. Leave it out.")
    wording = _wording(entry if bare.chats else entry.model_copy(update={"prompts": None}))
    spec = bare.model_copy(update={"args": Redaction().fields(args), "given_args": args, "unused": unused, **wording})
    spec.load()
    return spec.model_copy(update={"source_digest": source_digest(target)})


def _wording(entry: AgentEntry) -> dict[str, Any]:
    prompts = read_overrides(Path(entry.prompts)) if entry.prompts else {}
    return {"instructions": (entry.instructions or "").strip(), "prompts_folder": entry.prompts, "prompts": prompts}
