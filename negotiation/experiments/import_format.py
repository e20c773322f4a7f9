"""The JSONL that `negotiate import` reads: one game a line."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import Field

from negotiation import limits
from negotiation.errors import BadInput
from negotiation.files import validate
from negotiation.files.decoding import decoded_text
from negotiation.files.faults import Fault
from negotiation.game import Conditions, Frozen
from negotiation.game.names import Name
from negotiation.text import encodable, shorten

FILE_BYTES = 256_000_000
_CONTENT = re.compile(r"\S")


class MessageLine(Frozen):
    seat: int = Field(ge=0, le=1)
    text: str = Field(max_length=limits.MESSAGE_CHARACTERS)
    thinking: str = Field(default="", max_length=limits.REPLY_CHARACTERS)
    locks: bool = False


class RoundLine(Frozen):
    scenario: Any = None
    messages: list[MessageLine] = Field(default=[], max_length=2 * limits.TURNS)
    bids: tuple[Any, Any]
    rewards: tuple[float, float] | None = None
    """Only compared with the recomputed ones."""


class GameLine(Frozen):
    id: Name | None = None
    scenario: Any = None
    agents: tuple[Name, Name] = ("player_0", "player_1")
    conditions: Conditions = Field(default_factory=Conditions)
    fresh_seat: int = Field(default=1, ge=0, le=1)
    rounds: list[RoundLine] = Field(default=[], max_length=limits.ROUNDS)
    messages: list[MessageLine] = Field(default=[], max_length=2 * limits.TURNS)
    bids: tuple[Any, Any] | None = None
    rewards: tuple[float, float] | None = None
    meta: Any = None
    """The user's own, and ignored."""

    def all_rounds(self) -> list[RoundLine]:
        """A game of one round may give that round's fields in place of `rounds`."""
        if self.rounds and not (self.messages or self.bids or self.rewards):
            return self.rounds
        if self.bids and not self.rounds:
            return [RoundLine(messages=self.messages, bids=self.bids, rewards=self.rewards)]
        raise BadInput("a game has either `rounds`, a list, or the `messages` and `bids` of its only round.")


def read_lines(path: Path) -> Iterator[tuple[str, GameLine]]:
    """Each game, and where it begins. One that an editor has spread over several lines is read too."""
    try:
        text = decoded_text(path, FILE_BYTES)
    except Fault as fault:
        raise fault.within(str(path)) from None
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    number, counted_to, end, games = 1, 0, 0, 0
    while found := _CONTENT.search(text, end):
        number, counted_to = number + text.count("\n", counted_to, found.start()), found.start()
        where, games = f"{path}, line {number}", games + 1
        if games > limits.STUDY_JOBS:
            raise BadInput(f"{where}: the file has more than {limits.STUDY_JOBS:,} games. Split it.")
        try:
            value, end = decoder.raw_decode(text, found.start())
        except json.JSONDecodeError as error:
            place = f"column {error.colno}" if error.lineno == number else f"line {error.lineno}"
            raise BadInput(f"{where}: this is not JSON: {error.msg.removesuffix(' at')} at {place}.") from None
        except RecursionError:
            raise BadInput(f"{where}: this is nested too deeply.") from None
        except ValueError as error:
            raise BadInput(f"{where}: {error}.") from None
        if not isinstance(value, dict):
            raise BadInput(f"{where}: each line must be one game, as a JSON object, with no list around them.")
        yield where, validate(GameLine, value, where)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Also mends the half emoji that tools leave when they cut a text short."""
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"the key {shorten(key, 60)!r} is given twice")
        fields[encodable(key)] = encodable(value) if isinstance(value, str) else value
    return fields
