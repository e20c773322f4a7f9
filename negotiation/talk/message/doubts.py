"""Signs that a speaker has changed its purchase in words that the reader could not follow.

The old quantity must then not stand, since a seat would be accused of breaking a promise that it had taken back.
"""

from collections.abc import Iterator
from itertools import pairwise

from negotiation.talk.meaning import Amount
from negotiation.talk.message.frames import Frame
from negotiation.talk.message.statements import Statement
from negotiation.talk.parsing import at

SIGNS = frozenset({"alter", "number", "amount", "also", "room"})
_NO_CHANGE = frozenset(
    {"not", "past", "tally", "score", "project", "harm", "attack", "too_much", "might", "hold", "price"}
)


def read_doubts(frame: Frame) -> Iterator[Statement]:
    """For a firm clause that gave no statement. A tentative doubt counts only if the speaker is under pressure."""
    clause, cues = frame.clause, frame.clause.cues
    if frame.utterance.question:
        return
    if _cedes(frame):
        resource = clause.amounts[0].resource if clause.amounts else None
        yield Statement(
            "me", [Amount("vague", resource, clause.terms[0].start, clause.terms[-1].end, tentative=True)], frame
        )
    if frame.buyer not in ("me", None):
        return
    if (cues.isdisjoint(SIGNS) and "that" not in cues) or not cues.isdisjoint(_NO_CHANGE):
        return
    numbers = [
        term.value
        for term, after in pairwise([*clause.terms, at([], 0)])
        if "number" in term.cues and term.word != "one" and "earnings" not in after.cues
    ]
    numbers += [amount.units for amount in clause.quantities if amount.kind == "units"]
    number = next((number for number in numbers if isinstance(number, int)), 0)
    takes_more = frame.named and cues >= {"take", "that"} and cues.isdisjoint(("buy", "accept"))
    takes_more = takes_more and ("also" in cues or clause.terms[-1].word == "them")  # "I'll grab that too"
    has_verb = "alter" in cues and "fewer" not in cues and not cues.isdisjoint(("scale", "is", "take"))
    is_own_act = frame.buyer == "me" and has_verb
    is_sure = takes_more or is_own_act or "correction" in frame.utterance.cues
    is_sure = is_sure and "if" not in frame.utterance.cues and cues.isdisjoint(("yes", "unsure", "cause"))
    if "alter" in cues or takes_more or number:
        start, end = clause.terms[0].start, clause.terms[-1].end
        resources = [amount.resource for amount in clause.amounts] or [None]
        units = 0 if "alter" in cues else number
        doubts = [Amount("vague", resource, start, end, units, tentative=not is_sure) for resource in resources]
        yield Statement("me", doubts, frame)


def _cedes(frame: Frame) -> bool:
    """As in "take the gold" and "it's yours", which name no quantity."""
    clause, cues = frame.clause, frame.clause.cues
    if clause.quantities or not cues.isdisjoint(_NO_CHANGE):
        return False
    return cues >= {"for_you", "room"} or (frame.buyer == "you" and "take" in cues and clause.verb.word == "the")
