"""Text from users and models, made safe to store, send and print."""

import json
import os
import re
from collections.abc import Mapping
from textwrap import TextWrapper

_SURROGATE = re.compile("[\ud800-\udfff]")
_BREAKOUT = re.compile(r"[\x85\u2028\u2029]|<(?=[|/｜a-zA-Z])|\[(?=/?(?:INST|SYSTEM_PROMPT)\])")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def encodable(text: str) -> str:
    """Replace lone surrogates, which no file or server accepts."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def printable(text: str) -> str:
    """Spell out the characters that a terminal would obey instead of showing."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def wrapped(text: str, width: int) -> str:
    """Break long lines between words. The rest of an indented line is set in further."""
    lines = []
    for line in text.split("\n"):
        hanging = " " * (len(line) - len(line.lstrip()) + 4) if line.startswith(" ") else ""
        options = TextWrapper(width, subsequent_indent=hanging, break_long_words=False, break_on_hyphens=False)
        lines.append(line if len(line) <= width else options.fill(line))
    return "\n".join(lines)


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def listing(amounts: Mapping[str, int], nothing: str = "nothing") -> str:
    """`{"stone": 3, "gold": 2}` as "3 stone and 2 gold"."""
    parts = [f"{units} {name}" for name, units in amounts.items() if units]
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]])) if parts else nothing


def quoted(text: str) -> str:
    """Someone's words as one JSON string, which cannot break its line, close its quote or pass for a chat token."""
    return _BREAKOUT.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(text, ensure_ascii=False))


def dollars(amount: float | None) -> str:
    if amount is None:
        return "unknown"
    return f"${amount:,.2f}" if amount >= 1 or not amount else "<$0.0001" if amount < 0.0001 else f"${amount:.4f}"


def percentage_points(difference: float, digits: int = 1) -> str:
    """A difference of two shares. With a % sign it would be read as a relative change."""
    return f"{100 * difference:+z.{digits}f} pp"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def path_of(given: str | os.PathLike[str]) -> str:
    """No shell expands the `~` of a path that is given in Python."""
    return os.path.expanduser(given)  # noqa: PTH111 - pathlib raises for an unknown user, and drops a leading ./
