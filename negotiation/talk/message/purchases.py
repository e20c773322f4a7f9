"""A clause with quantities becomes a statement of who buys them."""

from collections.abc import Iterator

from negotiation.talk.meaning import Amount
from negotiation.talk.message.buyers import Buyer, recipient
from negotiation.talk.message.frames import Frame
from negotiation.talk.message.mentions import is_mere_mention, spells_out_runs
from negotiation.talk.message.statements import BUYING, Statement
from negotiation.talk.parsing import NO_CUES, Clause, at, cues_of

_AROUND_AN_ANSWER = frozenset(
    {"filler", "link", "now", "all", "enough", "yes", "is", "ceiling", "to", "becomes", "also", "okay", "correction"}
    | {"lower", "with"}
)


def read_purchases(frame: Frame, amounts: list[Amount]) -> Iterator[Statement]:
    clause, lead = frame.clause, frame.clause.lead_cues
    tail = cues_of(clause.tail)
    after = recipient(clause, adjacent=frame.named)
    if after == "you" and frame.named and frame.buyer == "me" and _asks_approval(clause):
        after = None
    if is_mere_mention(frame, tail, after):
        return
    if _leaves_buyer_open(frame):
        yield Statement("me", [Amount("unclear", None, amounts[0].start, amounts[-1].end)], frame)
        return
    if _is_transfer(clause):
        yield Statement("me", [amounts[0]._replace(kind="more")], frame)
        yield Statement("you", [amounts[0]._replace(kind="more", units=-amounts[0].units)], frame)
        return
    if "beyond" in clause.verb.cues:  # "I won't take more than 4"
        amounts = [amount._replace(ceiling=True) for amount in amounts]

    buyer = after or frame.buyer
    asks_for = frame.utterance.question and "give" in lead
    tentative = (
        asks_for or frame.stance == "tentative" or clause.bracketed or "is" in tail or bool(lead & {"unsure", "past"})
    )
    if spells_out_runs(frame):
        buyer, tentative = after or "me", True
    elif not after and (_shaves(clause) or ("give" in lead and amounts[0].units < 0)):
        buyer = frame.actor  # to give up 2 stone is to buy 2 fewer
    elif buyer == "we":  # "can we do 6 stone and 2 gold" is the speaker's wish
        buyer, tentative = ("both", tentative) if amounts[0].kind == "fraction" else (None, True)
    elif buyer == "me" and not after and "accept" in lead and lead.isdisjoint({*BUYING, "possessive"}):
        buyer = None  # "I agree to 4 stone" may be either seat's stone

    amounts = [_qualified(amount, frame, buyer) for amount in amounts if _is_quantity(amount, frame, buyer)]
    if frame.stance == "tentative" or "unsure" in lead:
        amounts = [amount._replace(tentative=True) for amount in amounts]
    if after and frame.named and frame.buyer not in ("we", after) and lead & {"take", "want"}:
        own = _own_part(clause, amounts, after)
        yield Statement(frame.buyer, amounts[:own], frame, tentative)
        amounts = amounts[own:]
    yield Statement(buyer, amounts, frame, tentative)


def _asks_approval(clause: Clause) -> bool:
    """In "is my taking 9 wood okay for you?" the wood is not for the partner."""
    return at(clause.tail, 0).word.startswith(("ok", "work", "fine", "suit")) and bool(clause.lead_cues & BUYING)


def _is_transfer(clause: Clause) -> bool:
    """As in "move one wood from you to me"."""
    return "transfer" in clause.cues and "for_me" in clause.cues and clause.quantities[0].kind == "units"


def _shaves(clause: Clause) -> bool:
    """Tells "trim 2 stone" and "drop one" from "trim to 2" and "spare 2 stone for me"."""
    verb, first = clause.verb, clause.quantities[0]
    if first.kind != "units":
        return False
    is_bare = len(clause.amounts) == 1 and not any(term.resource for term in clause.terms)
    return "shave" in verb.cues or (is_bare and verb.word in ("drop", "dropping", "spare", "lose", "cede", "release"))


def _leaves_buyer_open(frame: Frame) -> bool:
    """As in "one of us takes 6" and "3 wood for 2 gold", which does not say who gives what."""
    before = frame.before
    if "exchange" in frame.clause.opener and before:
        return not before.named or before.buyer == "we" or before.clause.verb.word == "do"
    return "someone" in frame.clause.lead_cues or (
        "respectively" in frame.utterance.cues and frame.clause.quantities[0].kind != "pair"
    )


def _is_quantity(amount: Amount, frame: Frame, buyer: Buyer | None) -> bool:
    clause = frame.clause
    verb = clause.verb
    if amount.kind == "ratio":  # "my stone: 6/10"
        return frame.named and bool(amount.resource) and buyer != "both"
    if amount.kind == "nothing" or (amount.is_zero and "harm" in clause.cues and not amount.resource):
        return _is_empty_purchase(frame, buyer)
    if amount.is_zero and not clause.quantities[0].resource:  # "I'll buy none", but not "none whatsoever"
        return bool(clause.lead_cues & BUYING or recipient(clause, adjacent=True))
    if amount.is_zero:  # "I need no gold" promises nothing
        return len(clause.amounts) > 1 or not ("need" in clause.lead_cues or verb.word == "have")
    if clause.quantities[0].resource or len(clause.quantities) > 1:
        return True
    if "give" in clause.lead_cues and ("pays" in clause.lead_cues or clause.opener & {"that", "amount"}):
        return False  # "that gives you 24"
    if not clause.cues.isdisjoint(("earnings", "score", "count")) or (clause.tail and "not" in cues_of(clause.tail)):
        return False
    if "meet" in clause.lead_cues and not clause.tail:  # "meet me at 2" may be about either seat
        return False
    if clause.joint == "=" and frame.before and frame.before.clause.quantities:  # the end of a sum
        return False
    if recipient(clause, adjacent=True) or clause.lead_cues & BUYING:
        return True
    if frame.named:
        return verb.word != "my" or "to" not in clause.lead_cues  # "8 iron to my 2" compares
    # "Just 8", "4 it is"
    is_answer = all(term.amount or not term.cues.isdisjoint(_AROUND_AN_ANSWER) for term in clause.terms)
    return (
        is_answer
        and (amount.kind in ("units", "all", "fraction") or clause.quantities[0].kind == "pair" or amount.units < 0)
        and not frame.utterance.question
    )


def _is_empty_purchase(frame: Frame, buyer: Buyer | None) -> bool:
    """Tells "I'll buy nothing" from "you'll get nothing" and "nothing works"."""
    clause = frame.clause
    if clause.tail and not clause.tail[0].cues & {"now", "filler", "for_me", "for_you", "for_both"}:
        return False
    verb = clause.verb
    if "pays" in verb.cues:
        return False
    if verb.cues & {"buy", "need"} or verb.word in ("take", "taking", "takes", "buys"):
        return True
    if clause.lead_cues.isdisjoint(("is", "leave", "give", "take")) and recipient(clause, adjacent=True):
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
    if amount.kind == "units" and clause.cues >= {"repeat", "also"}:
        return amount._replace(kind="more")
    if amount.kind == "more":
        return amount._replace(units=-abs(amount.units)) if "lower" in lead else amount
    if _shaves(clause):
        return amount._replace(kind="more", units=-amount.units)
    is_free = (
        "room" in clause.cues
        or "room" in frame.utterance.clauses[-1].opener
        or ("may" in lead and amount.kind != "units")
    )
    is_free = is_free or _is_enquiry(frame) or (clause.joint == ":" and "room" in _label(frame))
    is_left = "leave" in lead and "take" not in lead
    return amount._replace(room=True) if is_left or (is_free and buyer == "you") else amount


def _label(frame: Frame) -> frozenset[str]:
    return frame.before.clause.cues if frame.before else NO_CUES


def _is_enquiry(frame: Frame) -> bool:
    """As in "are you planning on 5 stone?", which assigns nothing."""
    clause = frame.clause
    return frame.utterance.question and clause.terms[0].word in ("do", "are", "were") and "want" in clause.lead_cues


def _own_part(clause: Clause, amounts: list[Amount], after: Buyer) -> int:
    """In "I take 6 stone and 2 gold, 8 wood for you", how many amounts are the subject's."""
    commas = [
        term.start for term in clause.terms if "comma" in term.cues and amounts and term.start < amounts[-1].start
    ]
    if commas:
        return sum(amount.start < commas[-1] for amount in amounts)
    return max(0, len(amounts) - 1) if after == "both" else 0
