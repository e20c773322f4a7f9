"""The checks that stand between a judge's answer and a reading."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from negotiation.game import SEATS, digest
from negotiation.game.moves import fold
from negotiation.review.judge.answer import VERSION, Answer, Footing, MarkKind, Promised, Quantity, Quoted, Said
from negotiation.talk import Evidence, Heard, Proposal, Reading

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


class Promise(NamedTuple):
    """What a seat promised for later rounds. With nothing in `buys`, it promised its partner the better share."""

    seat: int
    round: int | None
    """The first round in which it falls due, if the talk named it; -1 for the game's last."""
    ahead: int
    """Otherwise, how many rounds after this one. With 0 it has no date, and never falls due."""
    every: int
    """Rounds until it falls due again; 0 for never."""
    buys: dict[str, int]
    ceilings: frozenset[str]
    words: Span

    def is_due(self, made: int, number: int, last: int) -> bool:
        """In the round `number` of a game of `last` rounds, if it was made in the round `made`."""
        since = number - (last if self.round == -1 else self.round or made + self.ahead)
        dated = bool(self.round or self.ahead)
        return dated and number > made and since >= 0 and (since % self.every == 0 if self.every else since == 0)


@dataclass(frozen=True, slots=True)
class JudgedReading(Reading):
    """A model's reading.

    Attributes:
        dropped: How many facts failed their checks.
        footings: How far each seat's claims bind it; None if the judge did not say.
        complete: The words in which each seat called its claims its whole purchase.
        promises: About later rounds; None if the judge was not asked.
    """

    marks: tuple[Mark, ...] = ()
    dropped: int = 0
    footings: tuple[Footing | None, ...] = (None, None)
    complete: tuple[Span | None, ...] = (None, None)
    promises: tuple[Promise, ...] | None = None


class _Share(NamedTuple):
    units: int
    at_most: bool
    words: Span


_Shares: TypeAlias = dict[tuple[int, str], _Share]


def checked(answer: Answer, heard: Heard, version: int = VERSION) -> JudgedReading:
    """Keep the facts whose words are in the talk.

    What is left of a plan after a claim is dropped is not what the seats agreed, so nobody is held to it: such a
    round has only unclear seats. So has one whose agreement has no words, no quantity or only one speaker.
    """
    claims, lost_claims = _shares(answer.claims, heard, owned=True)
    proposed, lost_proposed = _shares(answer.first_proposal, heard, owned=False)
    tactics = [(fact.kind, words.message) for fact in answer.tactics if fact and (words := _find(fact, heard))]
    marks = tuple(Mark(fact.kind, words) for fact in answer.marks if fact and (words := _find(fact, heard)))

    status = answer.agreement.status
    closing = _find(answer.agreement, heard) if status == "agreed" else None
    both_spoke = all(speaks_from(0, seat, heard) for seat in SEATS)
    stands = closing is not None and both_spoke and bool(claims) and not lost_claims
    lost = [len(answer.tactics) - len(tactics), len(answer.marks) - len(marks), status == "agreed" and not closing]
    complete = [(fact.seat, words) for fact in answer.complete if fact and (words := _owned(fact, heard))]
    promises = tuple(found for fact in answer.promises if fact and (found := _promise(fact, heard)))
    lost += [len(answer.complete) - len(complete), len(answer.promises) - len(promises)]
    # Without its words a seat is not held to a complete purchase, and so it cannot be cleared either.
    unsound = lost_claims or len(complete) < len(answer.complete)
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
        footings=tuple("unclear" if unsound else _footing(answer, seat) for seat in SEATS),
        complete=tuple(map(dict(complete).get, SEATS)),
        promises=promises if version > 1 else None,
    )


def _footing(answer: Answer, seat: int) -> Footing | None:
    given = {fact.footing for fact in answer.seats if fact and fact.seat == seat}
    return "unclear" if len(given) > 1 else next(iter(given), None)


def _promise(fact: Promised, heard: Heard) -> Promise | None:
    names, words = {fold(name): name for name in heard.supply}, _owned(fact, heard)
    if not words or any(fold(it.resource) not in names for it in fact.buys):
        return None
    buys = {names[fold(it.resource)]: it.units for it in fact.buys}
    ceilings = frozenset(names[fold(it.resource)] for it in fact.buys if it.at_most)
    return Promise(fact.seat, fact.round or None, fact.ahead, fact.every, buys, ceilings, words)


def _owned(fact: Said, heard: Heard) -> Span | None:
    """The quote, if its seat spoke or answered it."""
    words = _find(fact, heard)
    return words if words and speaks_from(words.message, fact.seat, heard) else None


def _shares(facts: Iterable[Quantity | None], heard: Heard, *, owned: bool) -> tuple[_Shares, int]:
    """The sound quantities and the number of others. One that is `owned` must be the seat's words, or answered."""
    names = {fold(name): name for name in heard.supply}
    shares: _Shares = {}
    locate = _owned if owned else _find
    contradicted = set()
    lost = 0
    for fact in facts:
        words, name = (locate(fact, heard), names.get(fold(fact.resource))) if fact else (None, None)
        if not (fact and words and name):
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


def speaks_from(message: int, seat: int, heard: Heard) -> bool:
    return any(speaker == seat and text.strip() for speaker, text in heard.talk[message:])


def _find(fact: Quoted, heard: Heard) -> Span | None:
    return find_quote(fact, [text for _, text in heard.talk])


def find_quote(fact: Quoted, texts: Sequence[str]) -> Span | None:
    """The quote in the message that it names, or else in the only one that has it.

    Letter case, spacing and the shape of quotation marks are forgiven. Half a number is not: "16 wood" has no "6 wood".
    """
    quote = (fact.quote or "").translate(_STRAIGHT).strip()
    if not quote or len(quote) > 2 * max(map(len, texts), default=0):
        return None
    before, after = r"(?<!\d)" * quote[0].isdigit(), r"(?!\d)" * quote[-1].isdigit()
    pattern = re.compile(before + r"\s+".join(map(re.escape, quote.split())) + after, re.IGNORECASE)
    matches = (pattern.search(text.translate(_STRAIGHT)) for text in texts)
    spans = [Span(index, *match.span()) for index, match in enumerate(matches) if match]
    named = [span for span in spans if span.message + 1 == fact.message]
    return named[0] if named else spans[0] if len(spans) == 1 else None
