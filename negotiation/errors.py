"""The errors that reach a user as one message and no traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class BadInput(ValueError):
    """Something that the user gave cannot be used. The message names it and the cause."""


def unknown(kind: str, name: str, known: Iterable[str]) -> BadInput:
    """The error for a name that is not among `known`, with the nearest ones."""
    by_folded = {option.casefold(): option for option in known}
    near = [by_folded[match] for match in get_close_matches(name[:200].casefold(), by_folded, n=3, cutoff=0.5)]
    if near:
        hint = f" Did you mean {' or '.join(near)}?"
    else:
        shown = list(by_folded.values())
        hint = f" Known: {', '.join(shown[:32])}{', …' if len(shown) > 32 else ''}." if shown else ""
    return BadInput(f"Unknown {kind} {name[:200]!r}.{hint}")
