"""The interface that every agent implements."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Sequence
from contextvars import ContextVar
from random import Random
from typing import Any, Literal, NamedTuple

from negotiation.agents.templates import Templates, game_templates
from negotiation.game import Action, Observation
from negotiation.models import ChatMessage


class Question(NamedTuple):
    """A private question to a seat. `text` says it all; the other fields spare a program from parsing it."""

    kind: Literal["notes", "summary", "choice", "interview", "other"]
    text: str
    talks: tuple[tuple[tuple[int, str], ...], ...] = ()
    """For a choice, the conversations to choose among. The answer is a number, counted from 1."""
    schema: dict[str, Any] | None = None
    """The JSON Schema of the answer, if that is to be a JSON object."""


class Spending(NamedTuple):
    input_tokens: int
    output_tokens: int
    cost: float | None


class Agent(ABC):
    """Subclass this, implement `act`, and name the class as `module:Class`.

    An instance is made with its `args`, for one seat of one game. It is replaced whenever the seat's memory is
    wiped, and is not shown again the moves that a resumed game has on record. So keep nothing between calls that
    cannot be rebuilt from the observation, which holds all that the seat remembers.

    Each method may be `async`. One that is not runs in a thread, so it may block. An exception fails this game alone.
    """

    random: Random = Random()
    """Seeded afresh for each call from the game's seed. Use it for all chance, and the seed fixes the game."""
    spending: tuple[Spending, ...] = ()
    _templates_in_use: Templates | None = None

    @abstractmethod
    def act(self, observation: Observation) -> Action | Awaitable[Action]:
        """Speak or bid. `observation["phase"]` is "talk" or "bid".

        After an illegal action it is called again, three times in all, with the reason in the last event.
        """

    def answer(self, observation: Observation, question: Question) -> str | Awaitable[str]:
        """Answer a repair's or an interview's question. The default is no answer."""
        return ""

    def reply(self, messages: Sequence[ChatMessage]) -> str | Awaitable[str]:
        """Continue a plain chat. Only probes, mediators and judges need this."""
        raise NotImplementedError(f"{type(self).__name__} has no reply() method, which this task needs")

    def rules_text(self, observation: Observation) -> str:
        """The rules as a model in this seat would be told them, with the agent's `instructions`."""
        return (self._templates_in_use or game_templates({})).rules(observation["rules"])

    def report_usage(self, input_tokens: int = 0, output_tokens: int = 0, cost: float | None = None) -> None:
        """Say what the current call used, with `cost` in US dollars. Without this it is shown as unknown."""
        if not (
            all(0 <= tokens <= 10**9 for tokens in (input_tokens, output_tokens)) and 0 <= (cost or 0) < float("inf")
        ):
            raise ValueError("usage must be finite and not negative")
        self.spending += (Spending(int(input_tokens), int(output_tokens), None if cost is None else float(cost)),)


BEING_CALLED: ContextVar[Agent | None] = ContextVar("agent", default=None)


def report_usage(input_tokens: int = 0, output_tokens: int = 0, cost: float | None = None) -> None:
    """Call this inside your function to say what it used, with `cost` in US dollars. Several reports add up.

    The cost counts against `max_cost`. Outside a run this does nothing.
    """
    if agent := BEING_CALLED.get():
        agent.report_usage(input_tokens, output_tokens, cost)
