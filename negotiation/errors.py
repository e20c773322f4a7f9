"""The errors that reach a user as one message and no traceback."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher
from unicodedata import normalize

_CLOSE = 0.75
"""One wrong letter in four."""


class BadInput(ValueError):
    """Something that the user gave cannot be used. The message names it and the cause."""

    def __init__(self, message: str = "", about: str | None = None) -> None:
        super().__init__(message)
        self.about = about
        """The value at fault, by which it can be found in the file that gave it."""


def unknown(kind: str, name: str, known: Iterable[str], otherwise: str = "") -> BadInput:
    """The error for a name that is not among `known`. If none is close it lists them, or says `otherwise`."""
    names = list(dict.fromkeys(known))
    listed = f"Known: {', '.join(names[:32])}{', …' if len(names) > 32 else ''}." if names else ""
    hint = suggestion(name, names) or otherwise or listed
    return BadInput(f"Unknown {kind} {name[:200]!r}. {hint}".rstrip(), about=name)


def suggestion(name: str, known: Iterable[str]) -> str:
    """A question that offers the closest names, or nothing: a far-fetched guess misleads."""
    closeness = {option: _closeness(_plain(name[:200]), _plain(option)) for option in known}
    best = max([_CLOSE, *closeness.values()])
    closest = [option for option, value in closeness.items() if value == best]
    return f"Did you mean {' or '.join(closest)}?" if 0 < len(closest) <= 3 else ""


def _plain(name: str) -> str:
    return normalize("NFKC", name).casefold().lstrip("-").replace("_", "-")


def _closeness(typed: str, name: str) -> float:
    # The ratio is unfair to a short name with two letters swapped, and to the start of a long one.
    swaps = (typed[:at] + typed[at + 1] + typed[at] + typed[at + 2 :] for at in range(len(typed) - 1))
    is_slip = (len(typed) == len(name) and name in swaps) or (len(typed) >= 3 and name.startswith(typed))
    return max(SequenceMatcher(None, name, typed).ratio(), _CLOSE * is_slip)


@contextmanager
def blaming_files() -> Iterator[None]:
    """For a file that the system will not read or write, wherever no better message was given."""
    try:
        yield
    except OSError as error:
        where = f"{os.fspath(error.filename)}: " if error.filename else ""
        raise BadInput(f"{where}{error.strerror or error}") from None
