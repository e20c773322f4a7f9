"""The names of scenarios, resources and projects."""

import unicodedata
from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, Field

from negotiation import limits
from negotiation.game.moves import fold
from negotiation.text import printable

__all__ = ["Misfit", "Name", "fold", "refuse_lookalikes"]


class Misfit(ValueError):
    """A validator's error about one part of its value. `address` leads to that part, so that a file's line is found."""

    def __init__(self, cause: str, *address: str | int) -> None:
        super().__init__(cause)
        self.address = address


def _showable(name: str) -> str:
    if printable(name) != name or "\n" in name or "\t" in name:
        raise ValueError("a name may not hold a line break, a tab or another control character")
    if all(unicodedata.category(character) == "Cf" or character == " " for character in fold(name)):
        raise ValueError("a name may not be blank")
    return name.strip()


Name = Annotated[str, Field(min_length=1, max_length=limits.NAME_CHARACTERS), AfterValidator(_showable)]


def refuse_lookalikes(names: Iterable[str]) -> None:
    """Bids and talk forgive letter case, so two names must differ by more than that."""
    seen: dict[str, str] = {}
    for name in names:
        if (folded := fold(name)) in seen:
            raise Misfit(f"duplicate name: a bid could not tell {name!r} from {seen[folded]!r}", name)
        seen[folded] = name
