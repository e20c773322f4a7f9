"""Find the JSON objects in a model's reply, in time linear in its length.

Only spelling is mended: quotes, commas, comments and Python's literals. Repair libraries also close what was cut off
and pick numbers out of words, either of which would make up a bid.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from negotiation.agents.reasoning import Markers

_OBJECT_START = re.compile(r"""\{(?=\s*+(?:["'“]|\w++\s*+:|//|/\*|\Z))""")
_TOKEN = re.compile(r"""\s+|(?://|\#)[^\n]*|/\*.*?(?:\*/|\Z)|(?P<token>[{}\[\],:"'“]|[^\s{}\[\],:"'“/]+|/)""", re.S)
_QUOTES = (('"', '"'), ("'", "'"), ("“", '”"'))
# A quote ends its string only before what may follow a string, so `'I'll buy'` and `"say "six" now"` stay whole.
_STRING_END = {
    opening: re.compile(rf"""\\.|(?P<end>[{closing}])(?=\s*+(?:[,:}}\]]|//|/\*|\Z)|[ \t\r]*+\n\s*+["'“])""", re.S)
    for opening, closing in _QUOTES
}
# A string that runs on past its end into a key, a value or a comment may hold private text, so it spoils its object.
_OVERRUN = {
    opening: re.compile(rf"""(?<!\\)[{closing}]\s*+(?:\#|["'“]?\w++["'”]?\s*+:)|:\s*+{opening}""")
    for opening, closing in _QUOTES
}
_ESCAPE_OR_QUOTE = re.compile(r'\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})|(\\\'|\\|")')
_LITERALS = {"None": "null", "True": "true", "False": "false", "NULL": "null"}


class Span(NamedTuple):
    """Text that opens like an object. `value` is None if it never closes or cannot be read."""

    start: int
    end: int
    closed: bool
    value: dict[str, Any] | None


def objects(text: str) -> list[Span]:
    """The objects that stand after all reasoning. Reasoning that never ends counts as one unclosed object."""
    found: list[Span] = []
    markers, position, reasoned, settled = Markers(text), 0, False, 0
    marked, opening = markers.next(0), _OBJECT_START.search(text)
    while marked or opening:
        if opening and not (marked and marked[0].start < opening.start()):
            span = _object_at(text, opening.start())
            found.append(span)
            stray = None if span.value is not None else markers.last_closer(span.start, span.end)
            position = stray.start if stray else span.end
        elif marked and marked[1]:
            if not marked[0].opens:
                # A closing marker alone means that the server dropped the opening one: all before it was reasoning.
                # After an earlier one, that may as well have been the answer, and what follows a made-up turn.
                found[settled:] = [span._replace(value=None) for span in found[settled:] if reasoned]
                settled = len(found)
            position, reasoned = marked[1].end, True
        else:
            return [Span(position, len(text), closed=False, value=None)]
        marked = markers.next(position) if marked and marked[0].start < position else marked
        if opening and opening.start() < position:
            opening = _OBJECT_START.search(text, position)
    return found


def _object_at(text: str, start: int) -> Span:
    tokens: list[str] = []
    depth = 0
    for token, end in _tokens(text, start):
        if token in ("}", "]") and tokens[-1] == ",":
            tokens.pop()
        elif token == ":" and tokens[-1].isidentifier():
            tokens[-1] = json.dumps(tokens[-1])
        elif token[0] == '"' and tokens[-1] not in ("{", "[", ",", ":"):
            tokens.append(",")
        tokens.append(_LITERALS.get(token, token))
        depth += (token == "{") - (token == "}")
        if depth == 0:
            return Span(start, end, closed=True, value=_parse(" ".join(tokens)))
    return Span(start, len(text), closed=False, value=None)


def _tokens(text: str, position: int) -> Iterator[tuple[str, int]]:
    while match := _TOKEN.match(text, position):
        token, position = match["token"], match.end()
        if token in _STRING_END:
            end = next((quote for quote in _STRING_END[token].finditer(text, position) if quote["end"]), None)
            if end is None:
                return
            inner = text[position : end.start()]
            overran = _OVERRUN[token].search(inner)
            token = "?" if overran else f'"{_ESCAPE_OR_QUOTE.sub(_escaped, inner)}"'
            position = end.end()
        if token:
            yield token, position


def _escaped(match: re.Match[str]) -> str:
    return match[0] if match[1] is None else "'" if match[1] == "\\'" else "\\" + match[1]


def _parse(text: str) -> dict[str, Any] | None:
    try:
        value: dict[str, Any] = json.loads(text, strict=False, object_pairs_hook=_without_contradiction)
    except (ValueError, RecursionError):
        return None
    return value


def _without_contradiction(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    value = dict(pairs)
    if len(value) < len(pairs) and any(value[key] != item for key, item in pairs):
        raise ValueError("one key has two values")
    return value
