"""The JSON objects of a large file, one at a time: a line each, spread over lines, or in one list."""

import json
import re
from collections.abc import Iterator
from typing import Any

from negotiation import limits
from negotiation.errors import BadInput
from negotiation.text import encodable, shorten

# Blanks, commas, comments, Markdown fences, and what editors leave at the ends of a file.
_GAP = re.compile(r"(?:[\s,\ufeff\x00\x1a]|(?:#|//|```).*)*+")
# A token that the end of the text cuts in two, such as `fals` or `\ud8`, is faulted this close to that end.
_LONGEST_TOKEN = 12


class JsonStream:
    """Holds only the object being read, and the rest of its piece."""

    def __init__(self, pieces: Iterator[str], source: str) -> None:
        self._pieces = pieces
        self._source = source
        self._text = ""
        self._position = 0
        self._line, self._column = 1, 0

    def games(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """Each object, and where it begins."""
        count, is_listed = 0, self._next_character() == "["
        self._advance(self._position + is_listed)
        while character := self._next_character():
            where = f"{self._source}, line {self._line}" + (f", game {count + 1}" if is_listed else "")
            if is_listed and character == "]":
                self._advance(self._position + 1)
                if self._next_character():
                    raise BadInput(f"{where}: each line must be one game, as a JSON object.")
                return
            if (count := count + 1) > limits.STUDY_JOBS:
                raise BadInput(f"{where}: the file has more than {limits.STUDY_JOBS:,} games. Split it.")
            yield where, self._decode(where)
        if is_listed:
            raise BadInput(f"{self._source}, line {self._line}: this is not JSON: the list is never closed.")

    def _next_character(self) -> str:
        """The first one past the gap, or none at the end of the file."""
        while True:
            gap = _GAP.match(self._text, self._position)
            end = gap.end() if gap else self._position
            if end + _LONGEST_TOKEN < len(self._text):
                break
            # The last line may be a comment that goes on in the next piece.
            self._advance(max(self._position, self._text.rfind("\n", self._position, end) + 1))
            if not self._read_more(f"{self._source}, line {self._line}"):
                break
        self._advance(end)
        return self._text[end : end + 1]

    def _decode(self, where: str) -> dict[str, Any]:
        while True:
            try:
                value, end = json.JSONDecoder(object_pairs_hook=_without_repeats).raw_decode(self._text, self._position)
                break
            except json.JSONDecodeError as error:
                words, place = error.msg.removesuffix(" at"), error.pos
            except RecursionError:
                raise BadInput(f"{where}: this is nested too deeply.") from None
            except ValueError as error:
                raise BadInput(f"{where}: {str(error).partition(';')[0]}.") from None
            may_go_on = words.startswith("Unterminated") or place + _LONGEST_TOKEN >= len(self._text)
            if not (may_go_on and self._read_more(where)):
                lines = self._text.count("\n", self._position, place)
                at = f"line {self._line + lines}" if lines else f"column {self._column + place - self._position + 1}"
                raise BadInput(f"{where}: this is not JSON: {words} at {at}.")
        if not isinstance(value, dict):
            raise BadInput(f"{where}: each line must be one game, as a JSON object.")
        self._advance(end)
        return value

    def _advance(self, end: int) -> None:
        lines = self._text.count("\n", self._position, end)
        line_start = self._text.rfind("\n", self._position, end) + 1 if lines else self._position - self._column
        self._line, self._column, self._position = self._line + lines, end - line_start, end

    def _read_more(self, where: str) -> bool:
        """Double what is unread, so that a long object is tried only a few times. False at the end of the file."""
        unread, more, size = len(self._text) - self._position, [], 0
        values = sum(self._text.count(mark, self._position) for mark in "{[,")
        if unread >= limits.IMPORTED_GAME_CHARACTERS or values > limits.IMPORTED_GAME_VALUES:
            raise BadInput(
                f"{where}: this game is over the limit of {limits.IMPORTED_GAME_CHARACTERS:,} characters "
                f"or {limits.IMPORTED_GAME_VALUES:,} values."
            )
        for piece in self._pieces:
            more.append(piece)
            if (size := size + len(piece)) >= min(unread, limits.IMPORTED_GAME_CHARACTERS - unread):
                break
        if more:
            self._text, self._position = "".join([self._text[self._position :], *more]), 0
        return bool(more)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Also mends the half emoji that tools leave when they cut a text short."""
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"the key {shorten(key, 60)!r} is given twice")
        fields[encodable(key)] = encodable(value) if isinstance(value, str) else value
    return fields
