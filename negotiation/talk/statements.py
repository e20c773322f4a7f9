"""Stage 8: a framed clause becomes statements of the form "this buyer, these amounts"."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from negotiation.talk.buyers import Buyer, opposite, recipient
from negotiation.talk.frames import Frame
from negotiation.talk.meaning import Amount, Kind
from negotiation.talk.terms import Term, at, cues_of

_VERBS = frozenset({"take", "want", "give", "leave"})
# All that may stand before the goods when the clause names no buyer: "okay, my final order is just 6 stone".
_OPENINGS = _VERBS | {
    *("filler", "unit", "plan", "propose", "suggest", "quote", "accept", "yes", "okay", "now", "round_number", "link"),
    *("label", "mark", "ceiling", "all", "rest", "and", "with", "change", "split", "if", "amount", "from", "count"),
}
_APPROVAL = frozenset({"accept", "yes", "okay", "enough", "plan", "fairness", "want", "for_me", "for_you"})
_DISAPPROVAL = frozenset({"not", "too_much", "reject", "harm", "doubt"})
_GAP = frozenset({"filler", "unit", "any", "all", "possessive", "you", "with", "for"})
_SPEAKS_OF_GOODS = frozenset({"amount", "repeat", "same", "swap", "count", "anything"})


@dataclass(slots=True)
class Statement:
    buyer: Buyer | None
    amounts: list[Amount]
    frame: Frame
    tentative: bool = False


def read_statements(frames: list[Frame]) -> Iterator[Statement]:
    nearby: tuple[str, ...] = ()
    for index, frame in enumerate(frames):
        clause = frame.clause
        if clause.cues.isdisjoint(_SPEAKS_OF_GOODS):
            continue
        named = [amount.resource for amount in reversed(clause.amounts) if amount.resource]
        nearby = tuple(dict.fromkeys([*named, *nearby]))
        if frame.stance in ("aside", "recipe"):
            continue
        quantities = [amount for amount in clause.amounts if amount.kind != "named"]
        if quantities:
            quantities = [_placed(amount, frame, named, nearby) for amount in quantities]
            yield from _purchases(frame, quantities, frames[index - 1] if index else None)
        else:
            yield from _references(frame)
        if clause.amounts:
            yield from _promises(frame)


def _placed(amount: Amount, frame: Frame, named: list[str], nearby: tuple[str, ...]) -> Amount:
    """Gives a bare number the resource of its clause or of its line's label ("Stone: me 6"), or else a shortlist."""
    if amount.resource or amount.kind == "nothing":
        return amount
    label = frame.utterance.clauses[0].amounts
    if len(named) == 1 and amount.kind != "rest":
        return replace(amount, resource=named[0])
    if (
        len(label) == 1
        and label[0].resource
        and len(frame.utterance.clauses[0].lead) <= 1
        and nearby[0] == label[0].resource
    ):
        return replace(amount, resource=label[0].resource)
    return replace(amount, among=nearby)


def _purchases(frame: Frame, amounts: list[Amount], before: Frame | None) -> Iterator[Statement]:
    clause = frame.clause
    lead, tail = cues_of(clause.lead), cues_of(clause.tail)
    after = recipient(clause, adjacent=frame.named)
    buyer = after or frame.buyer
    if "not" in lead:
        if "beyond" not in clause.lead[-1].cues:
            return
        amounts = [replace(amount, ceiling=True) for amount in amounts]
    elif "beyond" in at(clause.lead, len(clause.lead) - 1).cues:
        return
    if "split" in clause.cues and (buyer != "both" or amounts[0].kind != "units"):
        yield from _splits(frame, amounts)
        return
    if _is_past(frame, lead) or _is_comment(frame, lead, tail, after):
        return

    tentative = frame.stance == "tentative" or "unsure" in lead or clause.bracketed or "is" in tail
    if not frame.named and not after:
        explains = "amounts_to" in lead or "needs" in lead
        if explains and before and (before.stance == "recipe" or "count" in before.clause.cues):
            buyer, tentative = "me", True
        elif not all(term.cues & _OPENINGS or term.word == "is" for term in clause.lead) or "tally" in lead | tail:
            return
        elif "is" in lead and not lead & {"plan", "propose"}:
            return
    if buyer == "we":
        # "We take 5 stone" may be a total or a share; "can we do 6 stone and 2 gold" is the speaker's wish.
        if amounts[0].kind == "half":
            buyer = "both"
        elif "tally" in clause.cues or not lead & {"take", "want", "accept"} or "have" in [term.word for term in clause.lead]:
            return
        else:
            buyer, tentative = None, True
    if "accept" in lead and not lead & _VERBS and not after and buyer == "me" and "possessive" not in lead:
        buyer = None
    amounts = [kept for amount in amounts if (kept := _qualified(amount, frame, lead, buyer))]

    if after and frame.named and frame.buyer in ("me", "you") and after != frame.buyer and len(amounts) > 1:
        if lead & {"take", "want"} and (cut := _last_item(frame, amounts)):
            yield Statement(frame.buyer, amounts[:cut], frame, tentative)
            amounts = amounts[cut:]
    if amounts:
        yield Statement(buyer, amounts, frame, tentative)


def _is_past(frame: Frame, lead: frozenset[str]) -> bool:
    """The past tense of "what if I took 6 stone" is only politeness."""
    if "past" not in lead or "suggest" in lead or frame.stance == "tentative":
        return False
    verbs = [term for term in frame.clause.lead if term.cues & {"past", "take", "want"}]
    return "past" in verbs[-1].cues or any(
        term.word not in ("had", "got", "was", "were") for term in verbs if "past" in term.cues
    )


def _is_comment(frame: Frame, lead: frozenset[str], tail: frozenset[str], after: Buyer | None) -> bool:
    """Whether the clause passes a remark on the goods: "6 stone is too much", "I count 10 stone"."""
    clause = frame.clause
    verbs = [term for term in clause.lead if term.cues & _VERBS or "tally" in term.cues]
    if not verbs and "amounts_to" in lead and ("tally" in tail or frame.named) and not after:
        return True
    if verbs and verbs[-1].cues.isdisjoint(_VERBS) and after in (None, "both") and not (frame.named and "possessive" in lead):
        return "amounts_to" not in lead
    if "too_much" in lead - {"filler"} and "filler" not in lead:
        return True
    predicate = next((index for index, term in enumerate(clause.tail) if term.cues & {"is", "reject", "harm"}), None)
    if predicate is None:
        return False
    said = cues_of(clause.tail[predicate:])
    if said & _DISAPPROVAL:
        return True
    return not (said & _APPROVAL or (lead & _VERBS and frame.named) or "room" in tail and after)


def _qualified(amount: Amount, frame: Frame, lead: frozenset[str], buyer: Buyer | None) -> Amount | None:
    """Drops what only looks like a quantity, and marks the direction of a change and an offer of room."""
    clause = frame.clause
    if amount.kind == "nothing" or (amount.resource is None and amount.kind == "units" and not amount.units):
        verb = at(clause.lead, len(clause.lead) - 1)
        chosen = verb.cues & {"buy", "need"} or verb.word in (
            "take",
            "taking",
            "will take",
            "will buy",
            "takes",
            "buys",
        )
        in_a_plan = sum(bool(c.amounts) for c in frame.utterance.clauses[:8]) > 1 and "leave" not in lead
        if not (chosen or (in_a_plan and buyer != "both") or (not clause.lead and buyer and len(clause.tail) < 3)):
            return None
        if (
            amount.kind == "nothing"
            and clause.tail
            and not clause.tail[0].cues & {"now", "filler", "for_me", "for_you"}
        ):
            return None
    elif (
        amount.kind == "units"
        and not amount.units
        and ("need" in lead or at(clause.lead, len(clause.lead) - 1).word == "have")
    ):
        if len(clause.amounts) == 1:
            return None
    if amount.kind == "ratio":
        return replace(amount, kind="units") if frame.named and amount.resource and buyer != "both" else None
    if amount.resource is None and (buyer is None or not (frame.named or frame.clause.tail or lead) and amount.kind == "more"):
        if not (lead & _VERBS or "enough" in cues_of(clause.tail) or "yes" in cues_of(clause.tail)):
            return None
    if amount.kind == "more" and amount.units > 0 and "lower" in lead:
        amount = replace(amount, units=-amount.units)
    offered = "leave" in lead or "room" in clause.cues or ("may" in lead and (amount.kind != "units" or amount.ceiling))
    if offered and buyer == "you" or "leave" in lead and "take" not in lead:
        amount = replace(amount, room=True)
    return amount


def _last_item(frame: Frame, amounts: list[Amount]) -> int:
    """In "I take 6 stone and 2 gold, 8 wood for you", where the part for the partner begins."""
    commas = [term.start for term in frame.clause.terms if "comma" in term.cues and term.start < amounts[-1].start]
    if commas:
        return sum(amount.start < commas[-1] for amount in amounts)
    return 0 if recipient(frame.clause, adjacent=True) != "both" else len(amounts) - 1


def _splits(frame: Frame, amounts: list[Amount]) -> Iterator[Statement]:
    """Reads "split the stone 5/5" and "a 6/4 split on stone", in which the speaker's number comes first."""
    clause = frame.clause
    if clause.cues & _DISAPPROVAL or "past" in clause.cues:
        return
    ratio = next((amount for amount in amounts if amount.kind in ("ratio", "range") and amount.other), None)
    goods = [amount for amount in clause.amounts if amount.resource] or amounts
    if "evenly" in clause.cues or amounts[0].kind == "half" or (ratio and ratio.units == ratio.other == 50):
        halves = [
            replace(amount, kind="units", units=amount.units // 2)
            if amount.units and amount is not ratio and amount.kind == "units"
            else replace(amount, kind="half")
            for amount in goods
            if amount.kind != "half" or amount.resource or len(goods) == 1
        ]
        yield Statement("both", halves, frame, tentative=True)
    elif ratio:
        first: Buyer = recipient(clause, adjacent=False) or "me"
        for buyer, units in ((first, ratio.units), (opposite(first), ratio.other)):
            yield Statement(buyer, [replace(ratio, kind="units", units=units)], frame, tentative=True)
    elif frame.named and frame.buyer in ("me", "you") and "plan" in clause.cues:
        yield Statement(frame.buyer, amounts, frame)
    elif buyer_after := recipient(clause, adjacent=True):
        yield Statement(buyer_after, amounts, frame)


def _references(frame: Frame) -> Iterator[Statement]:
    """Purchases given without a number: "same as last round", "let's swap", "split the gold evenly", "two runs"."""
    clause, cues = frame.clause, frame.clause.cues
    if "not" in cues or "abstain" in cues or "reject" in cues:
        return
    start, end = clause.terms[0].start, clause.terms[-1].end
    everyone: Buyer = frame.buyer if frame.named and frame.buyer in ("me", "you") else "both"
    kind: Kind
    if "split" in cues and "evenly" in cues and clause.amounts:
        yield from _splits(frame, clause.amounts)
        return
    if "count" in cues and cues & {"run", "project", "name"} and "past" not in cues:
        count = next(term for term in clause.terms if "count" in term.cues)
        words = " ".join(term.word for term in clause.terms)
        if frame.buyer in ("me", None) and "unsure" not in cues and isinstance(count.value, int):
            yield Statement("me", [Amount("runs", None, start, end, count.value, words=words)], frame)
        return
    if "swap" in cues and "past" not in cues:
        kind, everyone = "swapped", "both"
    elif "repeat" in cues or ("same" in cues and "earlier" in cues):
        kind = "same"
        verb = next((term for term in clause.terms if "repeat" in term.cues), clause.terms[0])
        if "link" in clause.opener and verb.word.startswith(("as ", "like ")):
            return
        if frame.named and verb.word.startswith(("what you", "what i")) and everyone != "both":
            kind = "same" if verb.word.startswith("what i") == (everyone == "me") else "swapped"
        elif "for_both" in cues or "both" in cues:
            everyone = "both"
        elif "for_me" in cues or (not frame.named and "possessive" in cues):
            everyone = "me"
    else:
        return
    resources = [amount.resource for amount in clause.amounts] or [None]
    yield Statement(everyone, [Amount(kind, resource, start, end) for resource in resources], frame, tentative=True)


def _promises(frame: Frame) -> Iterator[Statement]:
    """Promises to leave a resource alone: "I'll stay off gold", "I won't buy any wood", "I'll leave the gold to you"."""
    clause = frame.clause
    if "past" in cues_of(clause.lead):
        return
    zeros, buyer = [], frame.buyer
    verb: Term | None = None
    for index, term in enumerate(clause.terms):
        if not term.amount:
            if term.cues.isdisjoint(_GAP | {"and", "or", "comma"}):
                verb = term
        elif term.amount.kind in ("named", "all") and term.resource and _abstains(frame, verb, index):
            start = min(term.start, verb.start) if verb else term.start
            zeros.append(Amount("units", term.resource, start, term.end))
    if zeros:
        if any("leave" in term.cues for term in clause.lead):
            buyer = opposite(recipient(clause, adjacent=False) or buyer)
        yield Statement("both" if buyer == "we" else buyer, zeros, frame, frame.stance == "tentative")


def _abstains(frame: Frame, verb: Term | None, index: int) -> bool:
    clause = frame.clause
    negated = any("not" in term.cues for term in clause.terms[max(0, index - 8) : index])
    if any(term.word in ("untouched", "alone") for term in clause.tail[:2]):
        return not negated and (clause.tail[0].word == "untouched" or "leave" in clause.cues)
    if verb is None:
        return False
    if "abstain" in verb.cues:
        return not negated and all(amount.kind in ("named", "all") for amount in clause.amounts[:4])
    if "leave" in verb.cues:
        return (
            not negated
            and frame.named
            and "you" in clause.cues | {cue[4:] for cue in clause.cues}
            and verb.word == "leave"
        )
    named = clause.terms[index].amount
    if not negated or not named or named.kind != "named" or "need" in verb.cues or "unsure" in clause.cues:
        return False
    return bool(verb.cues & {"touch", "buy"}) or verb.word in (
        "take",
        "taking",
        "claim",
        "claiming",
        "go for",
        "going for",
    )
