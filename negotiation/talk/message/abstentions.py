"""Resources that leave a purchase: promises to abstain, and goods that make way for others."""

from collections.abc import Iterator

from negotiation.talk.meaning import Amount
from negotiation.talk.message.frames import Frame
from negotiation.talk.message.statements import Statement
from negotiation.talk.parsing import Clause, Term, at

_BETWEEN_VERB_AND_GOODS = frozenset(
    {"filler", "unit", "any", "all", "possessive", "you", "with", "for", "and", "or", "comma", "plan", "pair"}
)


def is_replaced(clause: Clause) -> bool:
    """Whether the clause's first resource makes way for another: "instead of stone", "swap my stone for 3 gold"."""
    if not clause.amounts or not clause.amounts[0].resource:
        return False
    if "not" in clause.cues:  # "I don't need the gold"
        is_unwanted = clause.verb.word == "the" and "need" in at(clause.lead, len(clause.lead) - 2).cues
        return is_unwanted and not clause.quantities and "you" not in clause.lead_cues and "if" not in clause.opener
    if "without" in clause.opener:
        return True
    if trades_own(clause):
        return True
    verb = next((term for term in clause.terms if "replace" in term.cues), None)
    return bool(
        verb
        and verb.start < clause.amounts[0].start
        and clause.amounts[-1] in clause.quantities[-1:]
        and len(clause.amounts) > 1
    )


def trades_own(clause: Clause) -> bool:
    """The first half of "I'll trade my 4 wood for 2 gold"."""
    return (
        bool(clause.quantities) and clause.verb.word == "my" and "replace" in at(clause.lead, len(clause.lead) - 2).cues
    )


def read_promises(frame: Frame, nearby: tuple[str, ...]) -> Iterator[Statement]:
    """Reads "I'll stay off gold", "I won't buy any wood", "I'll leave the gold to you" and "I won't buy anything"."""
    clause = frame.clause
    if "past" in clause.lead_cues:
        return
    zeros = []
    verb = at([], 0)  # none yet
    negated = False
    for term in clause.terms:
        if (
            "anything" in term.cues
            and negated
            and "buy" in verb.cues
            and term is clause.terms[-1 - ("now" in clause.cues)]
        ):
            zeros.append(Amount("nothing", None, verb.start, term.end))
        elif term.amount is None:
            negated = negated or "not" in term.cues or term.word == "nobody"
            verb = term if term.cues.isdisjoint(_BETWEEN_VERB_AND_GOODS) or "buy" in term.cues else verb
        elif (term.resource or nearby) and _abstains(frame, verb, term.amount, negated=negated):
            zeros.append(Amount("units", term.resource or nearby[0], verb.start if verb.word else term.start, term.end))
    buyer = frame.actor if "leave" in clause.lead_cues else frame.buyer
    everyone = buyer == "we" or clause.terms[0].word == "nobody"
    yield Statement("both" if everyone else buyer, zeros, frame, frame.stance == "tentative")


def _abstains(frame: Frame, verb: Term, amount: Amount, *, negated: bool) -> bool:
    clause = frame.clause
    if (
        negated
        and amount.units == 1
        and verb.cues & {"touch", "buy"}
        and any(t.word == "a single" for t in clause.terms)
    ):
        return True
    if amount.kind not in ("named", "all") or amount.units:
        return False
    if negated and any(term.word in ("more", "extra", "additional", "further") for term in clause.terms[-6:]):
        return False
    if negated:
        return amount.kind == "named" and bool(verb.cues & {"touch", "buy"}) and "unsure" not in clause.cues
    ending = next((term.word for term in clause.tail if "filler" not in term.cues), "")
    if ending == "untouched" or (ending == "alone" and "leave" in clause.cues):
        return True
    if verb.word in ("leave", "to leave"):
        return bool(clause.cues & {"you", "for_you", "for_me"})
    return "abstain" in verb.cues and all(other.kind == "all" for other in clause.quantities[:4])
