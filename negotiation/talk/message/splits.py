"""Purchases that are given as a division: "split the stone 6/4", "gold down the middle"."""

from collections.abc import Iterator

from negotiation.talk.meaning import Amount, Kind
from negotiation.talk.message.buyers import Buyer, opposite, recipient
from negotiation.talk.message.frames import Frame
from negotiation.talk.message.statements import DISAPPROVAL, Statement
from negotiation.talk.parsing import at

_LARGER, _SMALLER = ("larger", "bigger", "greater"), ("smaller", "lesser")


def is_split(frame: Frame) -> bool:
    """Whether the clause divides resources between the seats: "split the stone 6/4", "gold down the middle"."""
    clause = frame.clause
    if "scale" in clause.cues and clause.verb.word == "my":
        return False
    if not clause.amounts:
        return (
            "evenly" in clause.cues
            and any(term.word in ("everything", "it", "them") for term in clause.terms)
            and "split" in clause.cues
        )
    kinds = {amount.kind for amount in clause.quantities}
    if "evenly" in clause.cues:
        return "split" in clause.cues or ("halves" in clause.cues and not kinds)
    if kinds == {"pair"}:
        pair = clause.quantities[0]
        is_open = not frame.named or frame.buyer in ("we", "both") or "fairness" in frame.utterance.cues
        is_on_one = len(clause.amounts) == 2 and "with" in at(clause.tail, 0).cues  # "6 and 4 on stone"
        return "split" in clause.cues or is_on_one or (pair.units == pair.other and is_open and not _is_own_pair(frame))
    if "ratio" in kinds:
        is_even = clause.quantities[0].units == clause.quantities[0].other and "evenly" in frame.utterance.cues
        is_even = is_even or "suggest" in clause.lead_cues
        is_even = is_even or (clause.quantities[0].units == clause.quantities[0].other and _shares_out(frame))
        return "split" in clause.cues or is_even or recipient(clause, adjacent=True) is not None
    return "split" in clause.cues and bool(kinds) and kinds <= {"fraction", "range"}


def _is_own_pair(frame: Frame) -> bool:
    """Whether "4 and 4" is a tally, or the speaker's two goods: "two runs, so 4 and 4"."""
    return not frame.clause.cues.isdisjoint(("tally", "buy")) or not frame.utterance.cues.isdisjoint(("count", "needs"))


def _shares_out(frame: Frame) -> bool:
    """Whether "3 and 3" or "5/5" is a proposal, and not a tally of a full pool."""
    cues = frame.utterance.cues
    return not cues.isdisjoint(("fairness", "split", "suggest")) and "tally" not in frame.clause.cues


def read_split(frame: Frame, amounts: list[Amount], nearby: tuple[str, ...]) -> Iterator[Statement]:
    """In a ratio, the speaker's number comes first."""
    clause = frame.clause
    if clause.cues & DISAPPROVAL - {"no"} or "past" in clause.cues:
        return
    ratio = next((amount for amount in amounts if amount.kind in ("ratio", "range", "pair")), None)
    goods = [amount for amount in clause.amounts if amount.resource] or amounts
    everything = any(term.word == "everything" for term in clause.terms)
    among = () if everything else nearby
    goods = goods or [Amount("named", None, clause.terms[0].start, clause.terms[-1].end, each=everything, among=among)]
    if ratio is None or ratio.units == ratio.other == 50:
        yield Statement("both", [_half(amount) for amount in goods], frame, tentative=True)
        return
    kind: Kind = "fraction" if ratio.units + ratio.other == 100 else "units"
    first = _first_buyer(frame, ratio)
    for buyer, units in ((first, ratio.units), (opposite(first), ratio.other)):
        share = ratio._replace(kind=kind, units=units, other=100, each=False)
        shares = [share._replace(resource=amount.resource) for amount in goods]
        yield Statement(buyer, shares, frame, tentative=True)


def _first_buyer(frame: Frame, ratio: Amount) -> Buyer:
    """The speaker, unless the sentence goes on "with you taking the 6" or "the larger share to you"."""
    for clause in frame.utterance.clauses[:8]:
        owner: Buyer = "you" if clause.cues & {"you", "for_you"} else "me"
        size = next((term for term in clause.terms[:16] if term.word in _LARGER or term.word in _SMALLER), None)
        if clause.terms[0].start < ratio.start or clause.cues.isdisjoint(("you", "for_you", "me", "for_me")):
            continue
        share: float | None = (max if size.word in _LARGER else min)(ratio.units, ratio.other) if size else None
        share = next((term.value for term in clause.terms[:16] if "number" in term.cues), share)
        share = clause.quantities[0].units if len(clause.quantities) == 1 else share
        if share in (ratio.units, ratio.other):
            return owner if share == ratio.units else opposite(owner)
    return "you" if recipient(frame.clause, adjacent=False) == "you" else "me"


def _half(amount: Amount) -> Amount:
    if amount.kind == "units":  # "split the 6 gold evenly"
        return amount._replace(units=amount.units // 2)
    return amount._replace(kind="fraction", units=1, other=2)
