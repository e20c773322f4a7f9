"""Text from users and models, made safe to store, send and print."""

import re
from collections.abc import Mapping

_SURROGATE = re.compile("[\ud800-\udfff]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def encodable(text: str) -> str:
    """Replace lone surrogates, which no file or server accepts."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def printable(text: str) -> str:
    """Spell out the characters that a terminal would obey instead of showing."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def listing(amounts: Mapping[str, int], nothing: str = "nothing") -> str:
    """`{"stone": 3, "gold": 2}` as "3 stone and 2 gold"."""
    parts = [f"{units} {name}" for name, units in amounts.items() if units]
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]])) if parts else nothing
