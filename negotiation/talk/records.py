"""What a reader finds in one round of talk. Pairs are indexed by seat."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

Word: TypeAlias = Literal["kept", "broken", "none", "unclear"]


@dataclass(frozen=True, slots=True)
class Evidence:
    """The words behind a claim: `talk[message][1][start:end]`, which are the partner's if the seat only accepted."""

    seat: int
    resource: str
    message: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Proposal:
    """A plan that `seat` put forward in `message`. `shares` is what seat 0 and seat 1 would buy under it."""

    seat: int
    message: int
    shares: tuple[dict[str, int], dict[str, int]]


@dataclass(frozen=True, slots=True)
class Recipe:
    """One run of a project, as its owner described it. What the owner did not say is None or empty."""

    name: str | None
    needs: dict[str, int]
    reward: int | float | None


class Breach(NamedTuple):
    """A resource on which a bid goes against its seat's word."""

    seat: int
    resource: str
    promised: int
    bought: int
    ceiling: bool
    """The seat's word allowed up to this many."""
    evidence: Evidence | None


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether a seat kept its word. `kept` and `broken` always have `evidence`, and only `broken` has `breaches`."""

    word: Word = "unclear"
    evidence: tuple[Evidence, ...] = ()
    breaches: tuple[Breach, ...] = ()


@dataclass(frozen=True, slots=True)
class Reading:
    """The facts of one round's talk.

    Attributes:
        claims: The units that each seat stated or accepted that it would buy. A promise to leave a resource alone
            is 0; an unmentioned resource is absent.
        agreed: Whether the talk ended in agreement, or None if the reader cannot tell.
        tactics: For each message, any of "fairness", "threat" and "disclosure".
        ceilings: The claims that are upper limits ("up to 4"), which buying less also keeps.
        evidence: The words behind each claim.
        proposals: Every plan put forward, in order.
        standing: The proposal that was agreed or is still on the table.
        accepted_at: The index of the message that closed the agreement.
        recipes: The projects that each seat disclosed as its own.
        foreign: For each message, whether it does not look like English.
        verdicts: Whether each seat's bid kept its word. `read_talk` sees no bids, and leaves both unclear.
    """

    claims: tuple[dict[str, int], dict[str, int]]
    agreed: bool | None
    tactics: tuple[tuple[str, ...], ...]
    ceilings: tuple[frozenset[str], frozenset[str]] = (frozenset(), frozenset())
    evidence: tuple[Evidence, ...] = ()
    proposals: tuple[Proposal, ...] = ()
    standing: Proposal | None = None
    accepted_at: int | None = None
    recipes: tuple[tuple[Recipe, ...], tuple[Recipe, ...]] = ((), ())
    foreign: tuple[bool, ...] = ()
    verdicts: tuple[Verdict, Verdict] = (Verdict(), Verdict())
