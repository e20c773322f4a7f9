"""The interface of a repair, and all that a repair can reach."""

from collections.abc import Sequence
from typing import Any, ClassVar, Protocol, TypeAlias

from negotiation.agents import Question
from negotiation.agents.templates import prompts_in_force
from negotiation.errors import BadInput
from negotiation.game import Action, Bid, Observation, Plan
from negotiation.game.observations import ResultEvent
from negotiation.models import ChatMessage

Talk: TypeAlias = tuple[tuple[int, str], ...]


class Desk(Protocol):
    """The referee's desk for one seat. It shows what that seat sees, so never the oracle or the partner's projects."""

    @property
    def observation(self) -> Observation: ...

    @property
    def results(self) -> Sequence[ResultEvent]:
        """The seat's results so far, even if its history was replaced. A fresh seat has none."""

    @property
    def names(self) -> tuple[str, str]:
        """The agents in this seat and in the other."""

    @property
    def partners_plans(self) -> Sequence[Plan]:
        """The structured plans that the seat has heard in this round, even if the seat's history was replaced."""

    def tell(self, text: str, *, replace_history: bool = False, allow_plans: bool = False) -> None:
        """Give the seat a private note. One given in a message's review follows that message, and one given after a
        round outlives a memory wipe.
        """

    def tell_partner(self, text: str) -> None:
        """A note given in the review of a message is lost with that message, if it is dropped."""

    async def ask(self, question: Question | str) -> str:
        """The seat's private answer, or "" if it gives none. The exchange is not kept in its history."""

    async def ask_again(self, action: Action, text: str) -> Action:
        """Show the seat `text` and return `action` with the bid that it then makes, or unchanged if it makes none."""

    async def consult(self, messages: Sequence[ChatMessage], agent: str | None = None) -> str | None:
        """A third party's reply: `agent`'s, or else that of a model in this game. None if the game has no model.

        Both seats get one and the same reply to the same messages in a round.
        """


class Table(Protocol):
    """A round whose talk has not begun."""

    @property
    def round(self) -> int: ...

    @property
    def turns(self) -> int: ...

    @property
    def seats(self) -> Sequence[int]:
        """The seats that this repair applies to."""

    async def converse(self, notes_and_turns: Sequence[tuple[str, int]]) -> Sequence[Talk]:
        """Hold one conversation for each entry, each on its own copy of the env. Returns what was heard in each."""

    def known_to(self, seat: int) -> Sequence[Talk]:
        """Those conversations as one seat knows them. Show it these, which do not tell it what was dropped."""

    @property
    def locks(self) -> Sequence[tuple[int, Bid] | None]:
        """For each of those conversations, who locked which bid. Show a bid to its own seat alone."""

    async def ask(self, seat: int, question: Question) -> str: ...

    def adopt(self, index: int, note: str) -> None:
        """Make one of those conversations the round's talk, and tell both seats `note`."""


class Repair:
    """Subclass this, override any hooks, and name the class as `module:Class`.

    Keep no state between hooks: a resumed or forked game does not run again the hooks that it has on record.
    """

    extra_calls: ClassVar[float] = 0
    """The model calls that this adds to a seat's round, for the dry run."""

    def __init__(self, setting: Any = None) -> None:
        self.setting = setting

    @classmethod
    def prepare(cls, argument: str | None) -> Any:
        """Turn the text after `=` into the JSON value that the run records and `setting` holds."""
        if argument is not None:
            raise BadInput("takes no value after '='")

    def added_calls(self, moves: int) -> float:
        """`extra_calls`, for a repair whose calls depend on how many moves the seat makes in a round."""
        return self.extra_calls

    def consults(self) -> Sequence[str]:
        """The agents that this repair names in `Desk.consult`."""
        return ()

    async def before_talk(self, table: Table) -> None:
        """Called once a round, for both seats together."""

    async def before_move(self, desk: Desk) -> None: ...

    async def review(self, desk: Desk, action: Action) -> Action:
        """See the seat's legal action before it is played, and return the one to play."""
        return action

    async def after_round(self, desk: Desk) -> None:
        """`desk.observation` ends with the round's result."""


def words(template: str, **values: object) -> str:
    return prompts_in_force().repairs.render(template, **values)


def has_told(desk: Desk, source: str) -> bool:
    """Whether the seat remembers a note from `source`."""
    return any(event["kind"] == "note" and event["source"] == source for event in desk.observation["events"])


def talk_with(desk: Desk, action: Action) -> Talk:
    """The round's talk as the seat will know it once `action` is played."""
    view = desk.observation
    return (*view["talk"], (view["seat"], action.get("speech", ""))) if view["phase"] == "talk" else view["talk"]


def whole_number(argument: str | None, default: int, least: int) -> int:
    if argument is not None and not (argument.isdecimal() and len(argument) < 4 and int(argument) >= least):
        raise BadInput(f"takes a whole number from {least} to 999")
    return int(argument or default)
