"""The interface of a probe: a task for one agent, scored by an exact checker."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from pathlib import Path
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol, TypeAlias

from negotiation.errors import BadInput
from negotiation.game import Frozen, Move, State
from negotiation.models import ChatMessage, Reply

Trial: TypeAlias = dict[str, Any]
"""One task, whole, as JSON. The run folder records it, so it needs nothing from elsewhere."""


class Solver(Protocol):
    """The agent under test. Its calls are journalled, limited, capped and resumed like a game's."""

    name: str
    kind: str
    """That of its `AgentSpec`."""
    random: Random
    """Seeded from the trial."""

    async def reply(
        self, messages: Sequence[ChatMessage], schema: dict[str, Any] | None = None, purpose: str = "solve"
    ) -> Reply:
        """The agent's next turn in a chat. Calls with one `purpose` must not overlap, since they are counted."""

    async def move(self, state: State, seat: int) -> Move:
        """The agent's legal move in a seat of the game, asked for up to three times."""

    async def rate(self, problem: str | None, reply: Reply) -> None:
        """Say whether a reply was usable, so that a hopeless agent stops the run early."""

    def other(self, name: str) -> "Solver":
        """An agent that the probe `consults`, on the same journal."""


class Forecast(NamedTuple):
    """For the dry run: a trial's chats, with each one's typical and largest number of calls, and its first prompt."""

    calls: float
    most_calls: int
    first_prompt_tokens: int
    chats: int = 1


class Probe(ABC):
    Settings: ClassVar[type[Frozen]]
    needs_reply: ClassVar[bool] = True
    """Whether a user's class takes it through `Agent.reply`."""
    scripted_parts: ClassVar[Collection[str]] = ()
    """The scripted agents that can take it."""

    def located(self, settings: Any, home: Path) -> Any:
        """The settings of a study whose relative paths start from `home`."""
        return settings

    @abstractmethod
    def trials(self, settings: Any, seed: int) -> list[Trial]:
        """All distinct. The same settings and seed give the same trials."""

    @abstractmethod
    async def run(self, trial: Trial, solver: Solver) -> dict[str, Any]:
        """The trial's result, as JSON. It may depend only on the trial, `solver.random` and the solver's replies."""

    @abstractmethod
    def forecast(self, trial: Trial) -> Forecast: ...

    def consults(self, trial: Trial) -> dict[str, Forecast]:
        """The other agents that the trial calls."""
        return {}

    def check_agent(self, name: str, kind: str) -> None:
        """Raise BadInput if this agent cannot take the probe."""
        if kind == "scripted" and name not in self.scripted_parts:
            raise BadInput(f"{name} is scripted, and has no part in this probe.")

    def check_trials(self, trials: Sequence[Trial], name: str, kind: str) -> None:  # noqa: B027
        """Raise BadInput if this agent cannot take these trials."""
