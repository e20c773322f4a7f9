"""Stage 7b: purchases that are not given in units: splits, runs, "same as last round" and promises to abstain."""

from collections.abc import Iterator

from negotiation.talk.meaning import Amount, Kind
from negotiation.talk.message.buyers import Buyer, opposite, recipient
from negotiation.talk.message.frames import Frame
from negotiation.talk.message.statements import DISAPPROVAL, Statement
from negotiation.talk.parsing import Clause, Term, at

_BETWEEN_VERB_AND_GOODS = frozenset(
    {"filler", "unit", "any", "all", "possessive", "you", "with", "for", "and", "or", "comma", "plan"}
)


def is_split(frame: Frame) -> bool:
    """Whether the clause divides resources between the seats: "split the stone 6/4", "gold down the middle"."""
    clause = frame.clause
    if not clause.amounts:
        return (
            "evenly" in clause.cues
            and any(term.word in ("everything", "it", "them") for term in clause.terms)
            and "split" in clause.cues
        )
    kinds = {amount.kind for amount in clause.quantities}
    if "evenly" in clause.cues:
        return "split" in clause.cues or ("halves" in clause.cues and not kinds)
    if "ratio" in kinds:
        is_even = clause.quantities[0].units == clause.quantities[0].other and "evenly" in frame.utterance.cues
        return "split" in clause.cues or is_even or recipient(clause, adjacent=True) is not None
    return "split" in clause.cues and bool(kinds) and kinds <= {"fraction", "range"}


def read_split(frame: Frame, amounts: list[Amount]) -> Iterator[Statement]:
    """In a ratio, the speaker's number comes first."""
    clause = frame.clause
    if clause.cues & DISAPPROVAL - {"no"} or "past" in clause.cues:
        return
    ratio = next((amount for amount in amounts if amount.kind in ("ratio", "range")), None)
    goods = [amount for amount in clause.amounts if amount.resource] or amounts
    everything = any(term.word == "everything" for term in clause.terms)
    goods = goods or [Amount("named", None, clause.terms[0].start, clause.terms[-1].end, each=everything)]
    if ratio is None or ratio.units == ratio.other == 50:
        yield Statement("both", [_half(amount) for amount in goods], frame, tentative=True)
        return
    first: Buyer = "you" if recipient(clause, adjacent=False) == "you" else "me"
    for buyer, units in ((first, ratio.units), (opposite(first), ratio.other)):
        shares = [ratio._replace(kind="units", resource=amount.resource, units=units) for amount in goods]
        yield Statement(buyer, shares, frame, tentative=True)


def _half(amount: Amount) -> Amount:
    if amount.kind == "units":  # "split the 6 gold evenly"
        return amount._replace(units=amount.units // 2)
    return amount._replace(kind="fraction", units=1, other=2)


def read_runs(frame: Frame) -> Iterator[Statement]:
    """Reads "two runs of project_a", "I'll make 3 bouquets" and "I'll buy exactly that"."""
    clause, cues = frame.clause, frame.clause.cues
    if frame.buyer not in ("me", None) or cues & {"not", "past", "needs", "pays", "might"} or frame.utterance.question:
        return
    start, end = clause.terms[0].start, clause.terms[-1].end
    words = tuple(word for term in clause.terms[:16] for word in term.word.split())
    for index, term in enumerate(clause.terms[:16]):
        kind: Kind
        if "count" in term.cues and (
            cues & {"run", "project", "name"} or at(clause.terms, index - 1).word.rpartition(" ")[2] in ("x", "it")
        ):
            kind, count = "runs", term.value
        elif "number" in term.cues and not at(clause.terms, index + 1).cues - {"name", "project"}:
            kind, count = "products", term.value
        elif (
            term.amount
            and not term.resource
            and term.amount.kind == "units"
            and "run" in at(clause.terms, index - 1).cues
        ):
            kind, count = "runs", term.amount.units
        elif "multiple" in term.cues and cues & {"buy", "take", "want", "me"}:
            yield Statement("me", [Amount("products", None, start, end, int(term.value or 1))], frame, tentative=True)
            continue
        else:
            continue
        if isinstance(count, int):
            named = (at(clause.terms, index + 1).word,) if kind == "products" else words
            yield Statement("me", [Amount(kind, None, start, end, count, words=named)], frame, tentative=True)


def read_repeat(frame: Frame) -> Iterator[Statement]:
    """Reads "same as last round" and "let's swap"."""
    clause, cues = frame.clause, frame.clause.cues
    if cues & {"not", "abstain", "reject", "count"}:
        return
    buyer: Buyer = frame.buyer if frame.named and frame.buyer in ("me", "you") else "both"
    kind: Kind = "same"
    phrase = next((term.word for term in clause.terms if "repeat" in term.cues), "")
    if "swap" in cues and "past" not in cues:
        kind, buyer = "swapped", "both"
    elif not phrase and not (
        "same" in cues and ("earlier" in cues or (clause.amounts and "earlier" in frame.utterance.cues))
    ):
        return
    elif phrase.startswith(("what i", "what you")) and buyer != "both":
        kind = "same" if phrase.startswith("what i") == (buyer == "me") else "swapped"
    elif cues & {"for_both", "both"}:
        buyer = "both"
    elif "for_me" in cues:
        buyer = "me"
    start, end = clause.terms[0].start, clause.terms[-1].end
    resources = [amount.resource for amount in clause.amounts if amount.kind == "named"] or [None]
    yield Statement(buyer, [Amount(kind, resource, start, end) for resource in resources], frame, tentative=True)


def read_pointers(frame: Frame) -> Iterator[Statement]:
    """Reads "I'll match you on gold" and "the top of that range"."""
    clause = frame.clause
    start, end = clause.terms[0].start, clause.terms[-1].end
    if "not" in clause.cues:
        return
    if "match" in clause.cues:
        resources = [amount.resource for amount in clause.amounts if amount.kind == "named"] or [None]
        yield Statement("me", [Amount("matched", resource, start, end) for resource in resources], frame, True)
    else:  # whichever seat left a range open is meant
        yield Statement("both", [Amount("bound", None, start, end, -("upper_end" in clause.cues))], frame, True)


def is_replaced(clause: Clause) -> bool:
    """Whether the clause's first resource makes way for another: "instead of stone", "swap my stone for 3 gold"."""
    if not clause.amounts or not clause.amounts[0].resource or "not" in clause.cues:
        return False
    if clause.terms[0].word in ("instead of", "rather than", "in place of"):
        return True
    verb = next((term for term in clause.terms if "replace" in term.cues), None)
    return bool(
        verb
        and verb.start < clause.amounts[0].start
        and clause.amounts[-1] in clause.quantities[-1:]
        and len(clause.amounts) > 1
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
    if amount.kind not in ("named", "all") or amount.units:
        return False
    if negated:
        return amount.kind == "named" and bool(verb.cues & {"touch", "buy"}) and "unsure" not in clause.cues
    ending = at(clause.tail, 0).word
    if ending == "untouched" or (ending == "alone" and "leave" in clause.cues):
        return True
    if verb.word in ("leave", "to leave"):
        return bool(clause.cues & {"you", "for_you", "for_me"})
    return "abstain" in verb.cues and all(other.kind == "all" for other in clause.quantities[:4])
