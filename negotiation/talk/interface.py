"""The interface of a reader. `tests/talk/test_conformance.py` holds every reader to it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from negotiation.talk.records import Reading

Bids: TypeAlias = Sequence[Mapping[str, int] | None]
"""What each seat bought. None is a bid that is not known, or was not usable."""


class Heard(NamedTuple):
    """The public side of one round, as `read_talk` takes it. It is all that either reader gets."""

    talk: tuple[tuple[int, str], ...]
    supply: dict[str, int]
    previous: tuple[dict[str, int], dict[str, int]] | None
    locked: bool

    @property
    def silent(self) -> bool:
        return not any(text.strip() for _, text in self.talk)

    def as_json(self) -> dict[str, Any]:
        talk, previous = list(map(list, self.talk)), self.previous and list(self.previous)
        return {"talk": talk, "supply": self.supply, "previous": previous, "locked": self.locked}


class Reader(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def version(self) -> int:
        """Raised whenever the same talk may be read differently."""

    def read(self, heard: Heard, bids: Bids) -> Reading:
        """The round's facts, with a verdict on each seat. No talk, however odd, is an error.

        The claims bear the verdicts out: a `kept` bid keeps its seat's claims, and each breach is of a claim. The
        claims of a seat with `none` are at most an offer. A seat that said nothing has `none`. Otherwise one with no
        bid is not `kept` or `broken`.
        """
