"""Find the JSON objects in a model's reply, in time linear in its length.

Only spelling is mended: quotes, commas, comments and Python's literals. Repair libraries also close what was cut off
and pick numbers out of words, either of which would make up a bid.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

_TAGS = "(?:seed:)?think|thinking|thought|reasoning|reflection|scratchpad|analysis"
OPENING_TAG = re.compile(rf"<(?:{_TAGS})>|\[THINK\]|◁think▷|<\|(?:channel\|>analysis|begin_of_thought\|>)", re.I)
CLOSING_TAG = re.compile(
    rf"</(?:{_TAGS})>|\[/THINK\]|◁/think▷|<\|(?:channel\|>final[^\n{{]{{0,40}}?<\|message|end_of_thought)\|>", re.I
)
_OBJECT_START = r"""\{(?=\s*+(?:["'“]|\w++\s*+:|//|/\*|\Z))"""
_LANDMARK = re.compile(f"(?P<open>{OPENING_TAG.pattern})|(?P<close>{CLOSING_TAG.pattern})|{_OBJECT_START}", re.I)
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
    position = 0
    while mark := _LANDMARK.search(text, position):
        if mark["open"] or mark["close"]:
            closing = mark if mark["close"] else CLOSING_TAG.search(text, mark.end())
            if closing is None:
                return [Span(mark.start(), len(text), closed=False, value=None)]
            # A closing tag alone means that the server dropped the opening one: all before it was reasoning.
            found, position = found if mark["open"] else [], closing.end()
            continue
        span = _object_at(text, mark.start())
        tags = [] if span.value is not None else list(CLOSING_TAG.finditer(text, span.start, span.end))
        found.append(span)
        position = tags[-1].start() if tags else span.end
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
