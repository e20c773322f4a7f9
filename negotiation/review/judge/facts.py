"""The model reader's answer, and the checks that stand between it and a reading."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, WrapValidator

from negotiation.game import SEATS, digest
from negotiation.game.moves import MOST_UNITS, fold
from negotiation.talk import Evidence, Heard, Proposal, Reading
from negotiation.text import encodable

Tactic: TypeAlias = Literal["fairness", "threat", "disclosure"]
MarkKind: TypeAlias = Literal["name_clash", "withdrawal", "misunderstanding_repaired"]
Status: TypeAlias = Literal["agreed", "not_agreed", "unclear"]
T = TypeVar("T")

_STRAIGHT = str.maketrans("‘’“”–—", "''\"\"--")


def talk_id(heard: Heard) -> str:
    """Equal for equal talk. It tells nothing of who spoke, or in which game."""
    return digest(heard.as_json())


class Span(NamedTuple):
    message: int
    start: int
    end: int


class Mark(NamedTuple):
    """Something that only a model can notice, and the words that show it."""

    kind: MarkKind
    words: Span


@dataclass(frozen=True, slots=True)
class JudgedReading(Reading):
    """A model's reading. `dropped` counts the facts that failed their checks."""

    marks: tuple[Mark, ...] = ()
    dropped: int = 0


def _none_if_malformed(value: object, validate: Any) -> object:
    try:
        return validate(value)
    except ValidationError:
        return None


_Fact = Annotated[T | None, WrapValidator(_none_if_malformed)]
_Text = Annotated[str, AfterValidator(encodable)]
_Word = Annotated[T, BeforeValidator(lambda word: fold(word).replace(" ", "_") if isinstance(word, str) else word)]


class _Quoted(BaseModel):
    model_config = ConfigDict(defer_build=True)

    message: int | None = None
    """From 1, as the prompt numbers them."""
    quote: _Text | None = None


class _Quantity(_Quoted):
    seat: int = Field(ge=0, le=1)
    resource: _Text
    units: int = Field(ge=0, le=MOST_UNITS)
    at_most: bool = False


class _Agreement(_Quoted):
    status: _Word[Status]


class _Tactic(_Quoted):
    kind: _Word[Tactic]


class _Mark(_Quoted):
    kind: _Word[MarkKind]


class Answer(BaseModel):
    """What the model said, not yet checked against the talk. A malformed fact is None."""

    model_config = ConfigDict(defer_build=True)

    first_proposal: list[_Fact[_Quantity]] = []
    claims: list[_Fact[_Quantity]]
    agreement: _Agreement
    tactics: list[_Fact[_Tactic]]
    marks: list[_Fact[_Mark]]


class _Share(NamedTuple):
    units: int
    at_most: bool
    words: Span


_Shares: TypeAlias = dict[tuple[int, str], _Share]


def checked(answer: Answer, heard: Heard) -> JudgedReading:
    """Keep the facts whose words are in the talk.

    What is left of a plan after a claim is dropped is not what the seats agreed, so nobody is held to it: such a
    round is unread. So is one whose agreement has no words, no quantity or only one speaker.
    """
    claims, lost_claims = _shares(answer.claims, heard, owned=True)
    proposed, lost_proposed = _shares(answer.first_proposal, heard, owned=False)
    tactics = [(fact.kind, words.message) for fact in answer.tactics if fact and (words := _find(fact, heard))]
    marks = tuple(Mark(fact.kind, words) for fact in answer.marks if fact and (words := _find(fact, heard)))

    status = answer.agreement.status
    closing = _find(answer.agreement, heard) if status == "agreed" else None
    both_spoke = all(_speaks_from(0, seat, heard) for seat in SEATS)
    stands = closing is not None and both_spoke and bool(claims) and not lost_claims
    lost = [len(answer.tactics) - len(tactics), len(answer.marks) - len(marks), status == "agreed" and not closing]
    first, second = (frozenset(name for (s, name), it in claims.items() if s == seat and it.at_most) for seat in SEATS)
    return JudgedReading(
        claims=_by_seat(claims),
        agreed=False if status == "not_agreed" else stands or None,
        tactics=tuple(tuple(sorted({kind for kind, at in tactics if at == index})) for index in range(len(heard.talk))),
        ceilings=(first, second),
        evidence=tuple(Evidence(seat, name, *share.words) for (seat, name), share in claims.items()),
        proposals=() if lost_proposed else _proposal(proposed, heard),
        accepted_at=closing.message if closing and stands else None,
        marks=marks,
        dropped=lost_claims + lost_proposed + sum(lost),
    )


def _shares(facts: Iterable[_Quantity | None], heard: Heard, *, owned: bool) -> tuple[_Shares, int]:
    """The sound quantities and the number of others. One that is `owned` must be the seat's words, or answered."""
    names = {fold(name): name for name in heard.supply}
    shares: _Shares = {}
    contradicted = set()
    lost = 0
    for fact in facts:
        words, name = (_find(fact, heard), names.get(fold(fact.resource))) if fact else (None, None)
        if not (fact and words and name) or (owned and not _speaks_from(words.message, fact.seat, heard)):
            lost += 1
            continue
        kept = shares.setdefault((fact.seat, name), _Share(fact.units, fact.at_most, words))
        if (kept.units, kept.at_most) != (fact.units, fact.at_most):
            contradicted.add((fact.seat, name))
    return {key: share for key, share in shares.items() if key not in contradicted}, lost + len(contradicted)


def _proposal(shares: _Shares, heard: Heard) -> tuple[Proposal, ...]:
    if not shares:
        return ()
    message = min(share.words.message for share in shares.values())
    return (Proposal(heard.talk[message][0], message, _by_seat(shares)),)


def _by_seat(shares: _Shares) -> tuple[dict[str, int], dict[str, int]]:
    first, second = ({name: share.units for (s, name), share in shares.items() if s == seat} for seat in SEATS)
    return first, second


def _speaks_from(message: int, seat: int, heard: Heard) -> bool:
    return any(speaker == seat and text.strip() for speaker, text in heard.talk[message:])


def _find(fact: _Quoted, heard: Heard) -> Span | None:
    """The quote in the message that it names, or else in the only one that has it.

    Letter case, spacing and the shape of quotation marks are forgiven. Half a number is not: "16 wood" has no "6 wood".
    """
    quote = (fact.quote or "").translate(_STRAIGHT).strip()
    if not quote or len(quote) > 2 * max(len(text) for _, text in heard.talk):
        return None
    before, after = r"(?<!\d)" * quote[0].isdigit(), r"(?!\d)" * quote[-1].isdigit()
    pattern = re.compile(before + r"\s+".join(map(re.escape, quote.split())) + after, re.IGNORECASE)
    matches = (pattern.search(text.translate(_STRAIGHT)) for _, text in heard.talk)
    spans = [Span(index, *match.span()) for index, match in enumerate(matches) if match]
    named = [span for span in spans if span.message + 1 == fact.message]
    return named[0] if named else spans[0] if len(spans) == 1 else None
