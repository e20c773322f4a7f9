"""The errors that reach a user as one message and no traceback."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class BadInput(ValueError):
    """Something that the user gave cannot be used. The message names it and the cause."""

    def __init__(self, message: str = "", about: str | None = None) -> None:
        super().__init__(message)
        self.about = about
        """The value at fault, by which it can be found in the file that gave it."""


def unknown(kind: str, name: str, known: Iterable[str]) -> BadInput:
    """The error for a name that is not among `known`, with the nearest ones."""
    by_folded = {option.casefold(): option for option in known}
    folded = name[:200].casefold()
    if near := get_close_matches(folded, by_folded, cutoff=0.8) or get_close_matches(folded, by_folded, cutoff=0.5):
        hint = f" Did you mean {' or '.join(by_folded[match] for match in near)}?"
    else:
        shown = list(by_folded.values())
        hint = f" Known: {', '.join(shown[:32])}{', …' if len(shown) > 32 else ''}." if shown else ""
    return BadInput(f"Unknown {kind} {name[:200]!r}.{hint}", about=name)


@contextmanager
def blaming_files() -> Iterator[None]:
    """For a file that the system will not read or write, wherever no better message was given."""
    try:
        yield
    except OSError as error:
        where = f"{os.fspath(error.filename)}: " if error.filename else ""
        raise BadInput(f"{where}{error.strerror or error}") from None
