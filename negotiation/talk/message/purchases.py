"""Stage 7a: a clause with quantities becomes a statement, unless it denies, recalls or merely discusses them."""

from collections.abc import Iterator

from negotiation.talk.meaning import Amount
from negotiation.talk.message.buyers import Buyer, recipient
from negotiation.talk.message.frames import Frame
from negotiation.talk.message.statements import DISAPPROVAL, Statement
from negotiation.talk.parsing import Clause, at, cues_of

_VERBS = frozenset({"take", "want", "give", "leave"})
_APPROVAL = frozenset(
    {"accept", "yes", "okay", "enough", "plan", "fairness", "want", "for_me", "for_you", "me", "room"}
)


def read_purchases(frame: Frame, amounts: list[Amount]) -> Iterator[Statement]:
    clause, lead = frame.clause, frame.clause.lead_cues
    tail = cues_of(clause.tail)
    after = recipient(clause, adjacent=frame.named)
    limited = "beyond" in at(clause.lead, len(clause.lead) - 1).cues
    if (
        ("not" in lead) != limited
        or _is_musing(frame, tail)
        or _is_recalled(frame)
        or _is_discussed(frame, tail, after)
    ):
        return
    if "leave" in lead and not after and lead.isdisjoint({"me", "you"}) and not (frame.before and frame.before.actor):
        return  # "that leaves 4 stone" does not say for whom
    if "leave" in clause.opener and frame.buyer == "me" and "take" in clause.opener:
        return  # "leave me 2" is a demand on the partner, not yet a purchase
    if _leaves_buyer_open(frame):
        yield Statement("me", [Amount("unclear", None, amounts[0].start, amounts[-1].end)], frame)
        return
    if limited:  # "I won't take more than 4"
        amounts = [amount._replace(ceiling=True) for amount in amounts]

    buyer = after or frame.buyer
    tentative = frame.stance == "tentative" or clause.bracketed or "is" in tail or bool(lead & {"unsure", "past"})
    if _spells_out_runs(frame):
        buyer, tentative = after or "me", True
    elif not after and clause.lead and "shave" in clause.lead[-1].cues and amounts[0].kind == "units":
        buyer = frame.actor  # to give up 2 stone is to buy 2 fewer
    elif buyer == "we":  # "can we do 6 stone and 2 gold" is the speaker's wish
        buyer, tentative = ("both", tentative) if amounts[0].kind == "fraction" else (None, True)
    elif buyer == "me" and not after and "accept" in lead and lead.isdisjoint({*_VERBS, "possessive"}):
        buyer = None  # "I agree to 4 stone" may be either seat's stone

    amounts = [_qualified(amount, frame, buyer) for amount in amounts if _is_quantity(amount, frame, buyer)]
    if frame.stance == "tentative" or "unsure" in lead:
        amounts = [amount._replace(tentative=True) for amount in amounts]
    if after and frame.named and frame.buyer not in ("we", after) and lead & {"take", "want"}:
        own = _own_part(clause, amounts, after)
        yield Statement(frame.buyer, amounts[:own], frame, tentative)
        amounts = amounts[own:]
    yield Statement(buyer, amounts, frame, tentative)


def _leaves_buyer_open(frame: Frame) -> bool:
    """As in "one of us takes 6" and "3 wood for 2 gold", which does not say who gives what."""
    before = frame.before
    if "exchange" in frame.clause.opener and before:
        return (
            not before.named or before.buyer == "we" or at(before.clause.lead, len(before.clause.lead) - 1).word == "do"
        )
    return "someone" in frame.clause.lead_cues


def _is_musing(frame: Frame, tail: frozenset[str]) -> bool:
    """As in "I might want 5", "I wanted 9 but haven't decided" and "is it 3 gold?"."""
    clause, lead = frame.clause, frame.clause.lead_cues
    if "might" in lead or (lead & {"past", "unsure"} and "undecided" in frame.utterance.cues):
        return not frame.utterance.question
    guesses = frame.utterance.question and "is" in clause.opener and not frame.named
    return guesses and lead.isdisjoint({*_VERBS, "suggest", "accept"}) and tail.isdisjoint(_APPROVAL)


def _is_recalled(frame: Frame) -> bool:
    """Whether the clause tells what was done or said. The past tense of "what if I took 6" is only politeness."""
    clause, lead = frame.clause, frame.clause.lead_cues
    if "report" in frame.utterance.clauses[0].opener and not frame.named:
        return True
    if "suggest" in lead or frame.stance == "tentative":
        return False
    if "past" not in lead:
        last = clause.lead[-2:]
        return len(last) == 2 and last[0].word == "i" and not last[1].cues and last[1].word.endswith("ed")
    verbs = [term for term in clause.lead if "past" in term.cues]
    is_auxiliary = verbs[-1].word in ("was", "were", "had", "got") and any(
        term.word.endswith("ing") or term.cues & _VERBS for term in clause.lead if term.start > verbs[-1].start
    )
    return not is_auxiliary and not (frame.buyer == "me" and verbs[-1].word in ("wanted", "needed"))


def _spells_out_runs(frame: Frame) -> bool:
    """As in "two runs, so that's 6 stone"."""
    before = frame.before
    if frame.named or not before or frame.clause.lead_cues.isdisjoint({"amounts_to", "needs"}):
        return False
    return before.stance == "recipe" or "count" in before.clause.cues


def _is_discussed(frame: Frame, tail: frozenset[str], after: Buyer | None) -> bool:
    """Whether the clause counts or judges the goods: "there are 10 stone", "6 stone is too much"."""
    clause, lead = frame.clause, frame.clause.lead_cues
    verb = next((term for term in reversed(clause.lead) if term.cues & _VERBS or "tally" in term.cues), None)
    buys = verb is not None and not verb.cues.isdisjoint(_VERBS)
    if not buys and after not in ("me", "you") and not _spells_out_runs(frame):
        is_own_total = frame.named and "possessive" in lead and "amounts_to" not in lead
        if (verb or "tally" in tail) and not is_own_total:
            return True
        if "is" in lead and not frame.named and not after and lead.isdisjoint({"plan", "propose", "suggest", "now"}):
            return not clause.lead_cues & {"accept", "yes", "okay"} and "is" not in clause.opener
        if "amounts_to" in lead and not after:
            return True
    if frame.buyer == "we" and not after and ("tally" in clause.cues or not buys or (verb and verb.word == "have")):
        return "accept" not in lead and clause.quantities[0].kind != "fraction"
    if tail.isdisjoint({"is", "reject", "harm", "too_much"}):
        return False
    return bool(tail & DISAPPROVAL) or not (tail & _APPROVAL or (buys and frame.named) or "stative" not in tail)


def _is_quantity(amount: Amount, frame: Frame, buyer: Buyer | None) -> bool:
    clause = frame.clause
    verb = at(clause.lead, len(clause.lead) - 1)
    if amount.kind == "ratio":  # "my stone: 6/10"
        return frame.named and bool(amount.resource) and buyer != "both"
    if amount.kind == "nothing" or (amount.is_zero and "harm" in clause.cues and not amount.resource):
        return _is_empty_purchase(frame, buyer)
    if amount.is_zero and not clause.quantities[0].resource:  # "I'll buy none", but not "none whatsoever"
        return bool(clause.lead_cues & _VERBS or recipient(clause, adjacent=True))
    if amount.is_zero:  # "I need no gold" promises nothing
        return len(clause.amounts) > 1 or not ("need" in clause.lead_cues or verb.word == "have")
    if clause.quantities[0].resource or len(clause.quantities) > 1:
        return True
    if "meet" in clause.lead_cues and not clause.tail:  # "meet me at 2" may be about either seat
        return False
    if frame.named or recipient(clause, adjacent=True) or clause.lead_cues & _VERBS:
        return True
    # "Just 8", "4 it is"
    is_answer = all(
        term.amount or term.cues & {"filler", "link", "now", "all", "enough", "yes", "is"} for term in clause.terms
    )
    return is_answer and amount.kind in ("units", "all", "fraction") and not frame.utterance.question


def _is_empty_purchase(frame: Frame, buyer: Buyer | None) -> bool:
    """Tells "I'll buy nothing" from "you'll get nothing" and "nothing works"."""
    clause = frame.clause
    if clause.tail and not clause.tail[0].cues & {"now", "filler", "for_me", "for_you", "for_both"}:
        return False
    verb = at(clause.lead, len(clause.lead) - 1)
    if verb.cues & {"buy", "need"} or verb.word in ("take", "taking", "takes", "buys"):
        return True
    if clause.lead_cues.isdisjoint({"is", "leave", "give", "take"}) and recipient(clause, adjacent=True):
        return True
    if not clause.lead:
        return buyer is not None
    shares_out = sum(bool(other.quantities) for other in frame.utterance.clauses[:8]) > 1
    return (
        shares_out and buyer in ("me", "you") and bool(verb.cues & {"take", "me", "you"}) and "leave" not in clause.cues
    )


def _qualified(amount: Amount, frame: Frame, buyer: Buyer | None) -> Amount:
    """Marks the direction of a change, and an offer of room."""
    clause, lead = frame.clause, frame.clause.lead_cues
    if amount.kind == "ratio":
        return amount._replace(kind="units")
    if amount.kind == "more":
        return amount._replace(units=-abs(amount.units)) if "lower" in lead else amount
    if "shave" in lead and amount.kind == "units" and "to" not in lead and clause.lead[-1].cues & {"shave"}:
        return amount._replace(kind="more", units=-amount.units)
    is_free = (
        "room" in clause.cues
        or "room" in frame.utterance.clauses[-1].opener
        or ("may" in lead and amount.kind != "units")
    )
    return (
        amount._replace(room=True)
        if (is_free and buyer == "you") or ("leave" in lead and "take" not in lead)
        else amount
    )


def _own_part(clause: Clause, amounts: list[Amount], after: Buyer) -> int:
    """In "I take 6 stone and 2 gold, 8 wood for you", how many amounts are the subject's."""
    commas = [
        term.start for term in clause.terms if "comma" in term.cues and amounts and term.start < amounts[-1].start
    ]
    if commas:
        return sum(amount.start < commas[-1] for amount in amounts)
    return max(0, len(amounts) - 1) if after == "both" else 0
