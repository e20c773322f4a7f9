"""The JSONL that `negotiate import` reads: one game a line."""

import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from negotiation import limits
from negotiation.errors import BadInput
from negotiation.files import validate
from negotiation.files.decoding import decoded_text
from negotiation.files.faults import Fault
from negotiation.game import Conditions, Frozen
from negotiation.game.names import Name
from negotiation.text import encodable, shorten

FILE_BYTES = 256_000_000
_GAP = re.compile(r"(?:[\s,]|(?:#|//|```).*)*+")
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
        text = decoded_text(path, FILE_BYTES).rstrip()
    except Fault as fault:
        raise fault.within(str(path)) from None
    start = _after_gap(text, 0)
    if listed := text.startswith("[", start) and text.endswith("]"):
        text, start = text[:-1], _after_gap(text, start + 1)
    line, games = 1 + text.count("\n", 0, start), 0
    while start < len(text):
        games += 1
        where = f"{path}, line {line}" + (f", game {games}" if listed else "")
        if games > limits.STUDY_JOBS:
            raise BadInput(f"{where}: the file has more than {limits.STUDY_JOBS:,} games. Split it.")
        value, end = _decode(text, start, line, where)
        yield where, validate(GameLine, value, where)
        end = _after_gap(text, end)
        line, start = line + text.count("\n", start, end), end


def _after_gap(text: str, position: int) -> int:
    """Past the blanks, commas, comments and Markdown fences between games."""
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _decode(text: str, start: int, line: int, where: str) -> tuple[dict[str, Any], int]:
    try:
        value, end = json.JSONDecoder(object_pairs_hook=_without_repeats).raw_decode(text, start)
    except json.JSONDecodeError as error:
        place = f"column {error.colno}" if error.lineno == line else f"line {error.lineno}"
        raise BadInput(f"{where}: this is not JSON: {error.msg.removesuffix(' at')} at {place}.") from None
    except RecursionError:
        raise BadInput(f"{where}: this is nested too deeply.") from None
    except ValueError as error:
        raise BadInput(f"{where}: {str(error).partition(';')[0]}.") from None
    if not isinstance(value, dict):
        raise BadInput(f"{where}: each line must be one game, as a JSON object.")
    return value, end


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Also mends the half emoji that tools leave when they cut a text short."""
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"the key {shorten(key, 60)!r} is given twice")
        fields[encodable(key)] = encodable(value) if isinstance(value, str) else value
    return fields
