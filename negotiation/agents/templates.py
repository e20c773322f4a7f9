"""Prompts: Jinja template files, rendered in a sandbox because a run folder carries its own copies."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property, lru_cache
from importlib.resources import files

from jinja2 import DictLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment

from negotiation.text import listing, quoted

SUFFIX = ".j2"
TASK_PACKAGES = ("probes", "review")
"""Their templates share one set of names, so a run finds what it recorded even if a file has moved between them."""
_QUOTED_FIELD = re.compile(r"""["'`“](thinking|note)\\?["'`”]""")


class Templates:
    def __init__(self, sources: Mapping[str, str], note_field: str | None = None, instructions: str = "") -> None:
        self.sources = dict(sources)
        self._instructions = instructions
        self.note_field = note_field or note_field_in("\n".join(self.sources.values()))
        """What a reply's private field is called, in the schema and in the history."""
        self._environment = _environment(frozenset(self.sources.items()))

    def render(self, template: str, /, **values: object) -> str:
        return self._environment.get_template(template).render(values).strip()

    def rules(self, rules: Mapping[str, object]) -> str:
        """With the agent's own instructions after them, which are text and no template."""
        return "\n\n".join(filter(None, [self.render("rules", **rules), self._instructions]))


class Prompts:
    """The templates that a run plays with: those that it recorded, as `package/name`, and else the bundled ones."""

    def __init__(self, recorded: Mapping[str, str]) -> None:
        self._recorded = recorded

    def game(self, overrides: Mapping[str, str], instructions: str = "") -> Templates:
        """A seat's, with an agent's own in their place."""
        sources = self._sources("agents")
        # Where the run's rules say "thinking", so do the schemas on record, whatever an agent's own rules say.
        recorded_field = "thinking" if note_field_in(sources["rules"]) == "thinking" else None
        return Templates({**sources, **overrides}, recorded_field, instructions)

    @cached_property
    def repairs(self) -> Templates:
        return Templates(self._sources("repairs"))

    @cached_property
    def tasks(self) -> Templates:
        """With the game's, so that its rules are stated in the same words."""
        return Templates(self._sources("agents") | self._sources(*TASK_PACKAGES))

    @cached_property
    def are_inherited(self) -> bool:
        """Whether another version recorded them."""
        bundled = bundled_prompts(["agents", "repairs", *TASK_PACKAGES])
        return not self._recorded.items() <= bundled.items()

    def completed(self, more: Mapping[str, str]) -> dict[str, str]:
        """What is recorded, and those of `more` that are new to the run."""
        known = set(map(_identity, self._recorded))
        return {**self._recorded, **{name: text for name, text in more.items() if _identity(name) not in known}}

    @contextmanager
    def in_force(self) -> Iterator[None]:
        """For all that one job does, in whichever tasks it starts."""
        token = _IN_FORCE.set(self)
        try:
            yield
        finally:
            _IN_FORCE.reset(token)

    def _sources(self, *packages: str) -> dict[str, str]:
        named = ((*name.partition("/"), text) for name, text in self.completed(bundled_prompts(packages)).items())
        return {name: text for package, _, name, text in named if package in packages}


BUNDLED = Prompts({})
_IN_FORCE = ContextVar("prompts", default=BUNDLED)


def prompts_in_force() -> Prompts:
    """Those of the run whose job is being played. Outside a job, the bundled ones."""
    return _IN_FORCE.get()


def note_field_in(text: str) -> str:
    """Prompts ask for a short "note", since some providers refuse to write out reasoning. Older ones say "thinking"."""
    named = set(_QUOTED_FIELD.findall(text))
    return "thinking" if "thinking" in (named or text) else "note"


def bundled_prompts(packages: Iterable[str]) -> dict[str, str]:
    """As a run records them."""
    return {f"{package}/{name}": text for package in packages for name, text in _bundled(package).items()}


@cache
def bundled_templates(package: str) -> Templates:
    return Templates(_bundled(package.removeprefix("negotiation.")))


def game_templates(overrides: Mapping[str, str]) -> Templates:
    return BUNDLED.game(overrides)


@lru_cache(maxsize=64)
def _environment(sources: frozenset[tuple[str, str]]) -> SandboxedEnvironment:
    """Shared by all seats and runs with these templates, since compiling them takes longer than a game."""
    environment = SandboxedEnvironment(
        loader=DictLoader(dict(sources)),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(quoted=quoted, listing=listing)
    return environment


@cache
def _bundled(package: str) -> dict[str, str]:
    """The templates in a package's `prompts` folder, named by their files' stems."""
    folder = files("negotiation") / package / "prompts"
    found = sorted(folder.iterdir(), key=lambda file: file.name) if folder.is_dir() else []
    return {file.name.removesuffix(SUFFIX): file.read_text("utf-8") for file in found if file.name.endswith(SUFFIX)}


def _identity(recorded_name: str) -> tuple[str, str]:
    package, _, name = recorded_name.partition("/")
    return TASK_PACKAGES[0] if package in TASK_PACKAGES else package, name
