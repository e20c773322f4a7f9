"""The JSONL that `negotiate import` reads: one game a line."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from negotiation import limits
from negotiation.errors import BadInput
from negotiation.files import validate
from negotiation.files.decoding import decoded_pieces
from negotiation.files.faults import Fault
from negotiation.game import Conditions, Frozen
from negotiation.game.names import Name
from negotiation.store.json_stream import JsonStream

FILE_BYTES = 256_000_000
# An accent is one character on some systems and two on others, and that must not make two agents.
_Agent = Annotated[Name, AfterValidator(lambda name: unicodedata.normalize("NFC", name))]


class _Part(Frozen):
    meta: Any = None
    """The user's own, and ignored."""


class MessageLine(_Part):
    seat: int = Field(ge=0, le=1)
    text: str | None = Field(max_length=limits.MESSAGE_CHARACTERS)
    thinking: str | None = Field(default=None, max_length=limits.REPLY_CHARACTERS)
    locks: bool = False


class RoundLine(_Part):
    scenario: Any = None
    messages: list[MessageLine] = Field(default=[], max_length=2 * limits.TURNS)
    bids: tuple[Any, Any]
    rewards: tuple[float, float] | None = None
    """Only compared with the recomputed ones."""


class GameLine(_Part):
    id: Annotated[Name | None, BeforeValidator(lambda given: str(given) if type(given) is int else given)] = None
    scenario: Any = None
    agents: tuple[_Agent, _Agent] = ("player_0", "player_1")
    conditions: Conditions = Field(default_factory=Conditions)
    fresh_seat: int = Field(default=1, ge=0, le=1)
    rounds: list[RoundLine] = Field(default=[], max_length=limits.ROUNDS)
    messages: list[MessageLine] = Field(default=[], max_length=2 * limits.TURNS)
    bids: tuple[Any, Any] | None = None
    rewards: tuple[float, float] | None = None

    def all_rounds(self) -> list[RoundLine]:
        """A game of one round may give that round's fields in place of `rounds`."""
        if self.rounds and not (self.messages or self.bids or self.rewards):
            return self.rounds
        if self.bids and not self.rounds:
            return [RoundLine(messages=self.messages, bids=self.bids, rewards=self.rewards)]
        raise BadInput("a game has either `rounds`, a list, or the `messages` and `bids` of its only round.")


def read_lines(path: Path) -> Iterator[tuple[str, GameLine]]:
    """Each game, and where it begins. Games spread over several lines, or in one JSON list, are read too."""
    try:
        for where, value in JsonStream(decoded_pieces(path, FILE_BYTES), str(path)).games():
            yield where, validate(GameLine, value, where)
    except Fault as fault:
        raise fault.within(str(path)) from None
