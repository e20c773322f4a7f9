"""run.json: all that is needed to finish a run or to read it."""

import platform
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from importlib import metadata
from typing import Any, Literal, Self, TypeAlias

from pydantic import Field

from negotiation.agents import AgentSpec
from negotiation.agents.specs import BROWSER
from negotiation.game import SEATS, Conditions, Frozen, Scenario, Setup, Theme, draw_drops
from negotiation.models import Limits, Model
from negotiation.repairs import ON_TALK, RepairSpec
from negotiation.store.records import Game, GameRecord, Purpose
from negotiation.text import counted

FORMAT = 1
DEFAULT_CONCURRENCY = 16
Treatment: TypeAlias = tuple[Conditions, tuple[str, ...], tuple[str, ...]]


class Cell(Frozen):
    """Played `games` times by each pair on each group of scenarios."""

    conditions: Conditions
    repairs: tuple[str, ...] = ()
    levels: tuple[str, ...] = ()
    games: int

    @property
    def treatment(self) -> Treatment:
        return self.conditions, self.repairs, self.levels

    @classmethod
    def each(cls, games: Mapping[Treatment, int]) -> tuple[Self, ...]:
        return tuple(
            cls(conditions=conditions, repairs=repairs, levels=levels, games=count)
            for (conditions, repairs, levels), count in games.items()
        )


class Factor(Frozen):
    """One of a study's own. `key` is its name, with any `@seat`, and each level is a set of agent settings."""

    key: str
    levels: dict[str, dict[str, Any]]

    @property
    def name(self) -> str:
        return self.key.partition("@")[0]

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(seat for seat in SEATS if self.key in (self.name, f"{self.name}@{seat}"))

    @property
    def plain(self) -> str | None:
        """The first level that sets nothing. Its games are those of the study without the factor."""
        return next((level for level, settings in self.levels.items() if not settings), None)

    def mark(self, level: str) -> str:
        """As it stands among a game's `levels`."""
        return "" if level == self.plain else f"{self.key}={level}"

    def level_in(self, marks: tuple[str, ...]) -> str | None:
        return next((level for level in self.levels if self.mark(level) in marks), self.plain)

    def reaches(self, game: Game) -> list[bool]:
        """By seat, whether it plays at a level of this factor other than the plain one."""
        is_marked = self.level_in(game.levels) != self.plain
        return [is_marked and seat in self.seats and bool(game.variants[seat]) for seat in SEATS]


class Design(Frozen):
    """A study with every name resolved. `groups` lists scenario ids in playing order; rotation stays in a family."""

    pairs: tuple[tuple[str, str], ...] = ()
    cells: tuple[Cell, ...] = ()
    groups: tuple[tuple[str, ...], ...] = ()
    families: tuple[tuple[str, ...], ...] = ()
    line_up: tuple[str, ...] = ()
    """Those whom the factors are for, if there are any."""
    partnered: bool = False
    """The second of each pair is a fixed partner, whom no factor reaches."""

    def takers(self, pair: tuple[str, str]) -> tuple[bool, bool]:
        return pair[0] in self.line_up, pair[1] in self.line_up and not self.partnered


class ProbeRun(Frozen):
    """Each agent takes each trial."""

    probe: str
    agents: tuple[str, ...]
    trials: tuple[dict[str, Any], ...]
    doubtful: bool = False
    """For a judge: these are only the rounds that the offline reader left in doubt."""


class Judge(Frozen):
    """The agent that reads a run's doubtful rounds once its games are played."""

    name: str
    spec: AgentSpec


class ForkPoint(Frozen):
    game_id: str
    round: int
    messages: int
    at_bid: bool = False

    @property
    def place(self) -> str:
        return "at the bid" if self.at_bid else f"after message {self.messages}" if self.messages else "at the start"


class Change(Frozen):
    """What differs in a fork's changed endings. `reword` replaces the last message before the fork."""

    repairs: tuple[str, ...] = ()
    agents: dict[int, str] = Field(default_factory=dict)
    reword: str | None = None

    def alters(self, game: Game) -> bool:
        reseats = any(game.agents[seat] != name for seat, name in self.agents.items())
        return reseats or self.reword is not None or not set(self.repairs) <= set(game.repairs)

    def __str__(self) -> str:
        parts = [*self.repairs, *(f"{name} in seat {seat}" for seat, name in self.agents.items())]
        return ", ".join([*parts, *["the last message reworded"] * (self.reword is not None)])

    def __bool__(self) -> bool:
        return bool(self.repairs or self.agents or self.reword is not None)


class Forks(Frozen):
    """`originals` are the source games, whole, so that the folder stands alone."""

    source: str
    originals: dict[str, GameRecord]
    points: tuple[ForkPoint, ...]
    change: Change
    endings: int

    @property
    def where(self) -> str:
        first = self.points[0]
        rounds = f"{counted(len(self.points), 'round')} of {counted(len(self.originals), 'game')}"
        only = f"round {first.round} of {first.game_id}"
        return f"{only if len(self.points) == 1 else rounds} {first.place}"


class Endings(Frozen):
    """`count` endings of one round from one point, numbered from `first`, with `repairs` added."""

    purpose: Purpose
    point: ForkPoint
    repairs: tuple[str, ...] = ()
    first: int
    count: int


class Explained(Frozen):
    """A round that `explain` was asked about, with the `--games` that it was last given."""

    game_id: str
    round: int
    games: int | None = None


class Review(Frozen):
    """What is asked about a recorded run. `originals` are its games, whole, so that the folder stands alone."""

    originals: dict[str, GameRecord]
    explained: tuple[Explained, ...] = ()
    endings: tuple[Endings, ...] = ()
    silent: tuple[str, ...] = ()
    """The agents that could not be asked."""


def _versions() -> dict[str, str]:
    versions = {"python": platform.python_version()}
    for package in ("negotiate", "litellm", "pettingzoo", "pydantic"):
        with suppress(metadata.PackageNotFoundError):
            versions[package] = metadata.version(package)
    return versions


class Manifest(Frozen):
    format: int = FORMAT
    kind: Literal["run", "study", "probe", "fork", "import", "review"]
    name: str
    command: tuple[str, ...] = ()
    """The arguments that began the run, or last extended it."""
    created: str = Field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))
    versions: dict[str, str] = Field(default_factory=_versions)
    seed: int = 0
    planned_games: int = 0
    planned_tasks: int = 0
    max_cost: float | None = None
    concurrency: int = DEFAULT_CONCURRENCY
    providers: dict[str, Limits] = Field(default_factory=dict)
    agents: dict[str, AgentSpec]
    repairs: dict[str, RepairSpec] = Field(default_factory=dict)
    factors: tuple[Factor, ...] = ()
    design: Design = Field(default_factory=Design)
    probes: tuple[ProbeRun, ...] = ()
    judge: Judge | None = None
    forks: Forks | None = None
    review: Review | None = None
    scenarios: dict[str, Scenario] = Field(default_factory=dict)
    themes: dict[str, Theme] = Field(default_factory=dict)
    prompts: dict[str, str] = Field(default_factory=dict)
    """The bundled templates as they were when the run began, such as `agents/rules`. It always plays with these."""

    @property
    def models(self) -> dict[str, Model]:
        """By agent, for those that are models."""
        return {name: spec.model for name, spec in self.agents.items() if spec.model}

    @property
    def originals(self) -> dict[str, GameRecord]:
        """The recorded games that this folder's games and tasks start from."""
        source = self.forks or self.review
        return source.originals if source else {}

    @property
    def seats_a_person(self) -> bool:
        """At the terminal."""
        return "human" in self.agents and self.agents["human"].kind == "human"

    @property
    def seats_browsers(self) -> bool:
        return BROWSER in self.agents and self.agents[BROWSER].kind == "human"

    @property
    def idle_repairs(self) -> list[str]:
        """Those that work on talk, and that the study gives only to games without any."""
        given = {text for cell in self.design.cells for text in cell.repairs}
        given -= {text for cell in self.design.cells if cell.conditions.talk for text in cell.repairs}
        return sorted(text for text in given if self.repairs[text].name in ON_TALK)

    def scenario(self, scenario_id: str, theme: str = "plain") -> Scenario:
        """A scenario under the names that its games used."""
        if theme == "plain":
            return self.scenarios[scenario_id]
        if (scenario_id, theme) not in self._themed:
            self._themed[scenario_id, theme] = self.themes[theme].apply(self.scenarios[scenario_id])
        return self._themed[scenario_id, theme]

    def setup(self, game: Game) -> Setup:
        scenarios = tuple(self.scenario(name, game.conditions.theme) for name in game.scenarios)
        return Setup(scenarios, game.conditions, game.opener, game.fresh_seat, draw_drops(game.conditions, game.seed))

    def changed(self, **fields: Any) -> "Manifest":
        return Manifest(**{name: getattr(self, name) for name in Manifest.model_fields} | fields)

    @cached_property
    def _themed(self) -> dict[tuple[str, str], Scenario]:
        return {}
