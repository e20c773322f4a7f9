"""A study file."""

from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, create_model, field_validator

from negotiation.agents.specs import AgentEntry
from negotiation.errors import unknown
from negotiation.files import bundled, read_document
from negotiation.files.catalog import SUFFIXES
from negotiation.game import Conditions, Frozen, GeneratorSettings, Scenario
from negotiation.probes import PROBES

Baseline = Literal["no-talk", "transparent", "transparent-joint", "oracle"]


def _one_or_more(field: Any) -> Any:
    level = Annotated[field.annotation, *field.metadata] if field.metadata else field.annotation
    return level | Annotated[list[level], Field(min_length=1)], field.default  # type: ignore[valid-type]


# Both are derived, so that a new condition or probe needs no second description here.
Levels: Any = create_model(
    "Levels", __base__=Frozen, **{name: _one_or_more(field) for name, field in Conditions.model_fields.items()}
)
_probe_fields: dict[str, Any] = {name: (probe.Settings | None, None) for name, probe in PROBES.items()}
Probes: Any = create_model("Probes", __base__=Frozen, **_probe_fields)


class Selection(Frozen):
    """Scenarios from a `pool` (bundled, or a folder), from `ids`, files or written out in `ids`, or from the generator.

    Each level of `mc` makes a group of its own.
    """

    pool: str | None = None
    ids: list[str | Scenario] = Field(default_factory=list)
    generate: GeneratorSettings | None = None
    mc: float | list[float] | None = None

    @field_validator("generate")
    @classmethod
    def _keeps_its_games(cls, settings: GeneratorSettings | None) -> GeneratorSettings | None:
        """A stored study must go on naming the same scenarios, so here unequal solo scores have to be asked for."""
        if settings and settings.equal_solo is None and not settings.hard:
            return settings.model_copy(update={"equal_solo": True})
        return settings


class Study(Frozen):
    """A cell is one pair, one level of each condition and factor, one entry of `repairs` and one group of scenarios."""

    name: str | None = None
    agents: list[str] = Field(default_factory=list)
    pairs: Literal["all", "self", "cross", "none"] | list[tuple[str, str]] = "all"
    partners: list[str] = Field(default_factory=list)
    """Fixed opponents. If there are any, each agent plays each of them, in place of `pairs`."""
    scenarios: str | Selection | Scenario | Annotated[list[str | Selection | Scenario], Field(min_length=1)] = "paper"
    conditions: Levels = Field(default_factory=Levels)
    repairs: list[str | list[str]] = Field(default_factory=list)
    """Each entry is crossed with the conditions: `none`, a repair, or a list of repairs to combine."""
    factors: dict[str, Annotated[dict[str, AgentEntry | None], Field(min_length=1)]] = Field(default_factory=dict)
    """Crossed like conditions. Each level is a set of settings for the line-up's agents."""
    games: int = Field(default=2, ge=1)
    seed: int = 0
    baselines: list[Baseline] = Field(default_factory=list)
    baseline_games: int | None = Field(default=None, ge=1)
    probes: list[str] | Probes = Field(default_factory=list)
    judge: str | None = None
    """A model that reads the doubtful rounds once the games are played."""


def load_study(source: str) -> tuple[Study, Path]:
    """A study by its path or bundled name, and the folder from which its relative paths start."""
    path, file = Path(source), study_file(source)
    study = read_document(file, Study)
    return study.model_copy(update={"name": study.name or path.stem}), path.parent


def study_file(source: str) -> Traversable:
    path = Path(source)
    if path.is_file() or path.suffix.lower() in SUFFIXES:
        return path
    if source not in bundled("studies"):
        raise unknown("study", source, bundled("studies"))
    return bundled("studies")[source]
