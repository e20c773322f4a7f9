"""Tells a purchase from a mere mention of goods: a denial, a musing, a memory, a sum or a comment."""

from negotiation.talk.message.buyers import Buyer, recipient
from negotiation.talk.message.frames import Frame
from negotiation.talk.message.statements import BUYING, DISAPPROVAL
from negotiation.talk.parsing import Clause

_WITHIN = ("under", "below", "within")
_APPROVAL = frozenset(
    {"accept", "yes", "okay", "enough", "plan", "fairness", "want", "for_me", "for_you", "me", "room"}
)


def is_mere_mention(frame: Frame, tail: frozenset[str], after: Buyer | None) -> bool:
    """`tail` are the cues that follow the goods, and `after` the buyer named there."""
    clause = frame.clause
    # "Not 4" and "more than 4" are no quantities, but "not more than 4" is one.
    if ("not" in clause.lead_cues and _is_denied(clause)) != ("beyond" in clause.verb.cues):
        return True
    return (
        _is_left_open(frame, after)
        or _is_musing(frame, tail)
        or _is_recalled(frame)
        or _is_discussed(frame, tail, after)
    )


def _is_denied(clause: Clause) -> bool:
    """The "not" does not reach the goods of "I don't need much just 7 stone" or "it won't affect my 9 wood"."""
    words = [term.word for term in clause.lead]
    if words[-1] == "just" and len(words) > 3:
        return False
    return "i" in words or "my" not in words[2:] or clause.opener.isdisjoint(("that", "you"))


def _is_left_open(frame: Frame, after: Buyer | None) -> bool:
    """Neither "leave me 2" nor "that leaves 4 stone" says that anyone will buy them."""
    clause, lead = frame.clause, frame.clause.lead_cues
    if "leave" not in lead:
        return False
    if frame.buyer == "me" and clause.opener >= {"leave", "take"}:
        return True
    return not after and lead.isdisjoint(("me", "you")) and not (frame.before and frame.before.actor)


def _is_musing(frame: Frame, tail: frozenset[str]) -> bool:
    """As in "I might want 5", "I wanted 9 but haven't decided", "with 6 stone I score more" and "is it 3 gold?"."""
    clause, lead = frame.clause, frame.clause.lead_cues
    if "might" in lead or (lead & {"past", "unsure"} and "undecided" in frame.utterance.cues):
        return not frame.utterance.question
    if clause.terms[0].word == "with" and clause is frame.utterance.clauses[0] and not frame.named:
        return recipient(clause, adjacent=True) is None and len(frame.utterance.clauses) > 1
    guesses = frame.utterance.question and "is" in clause.opener and not frame.named
    return guesses and lead.isdisjoint({*BUYING, "suggest", "accept"}) and tail.isdisjoint(_APPROVAL)


def _is_recalled(frame: Frame) -> bool:
    """Whether the clause tells what was done or said. The past tense of "what if I took 6" is only politeness."""
    clause, lead = frame.clause, frame.clause.lead_cues
    if "report" in frame.utterance.clauses[0].opener and not frame.named:
        return True
    if "suggest" in lead or frame.stance == "tentative" or "planned" in clause.cues:
        return False
    if "past" not in lead:
        verb = clause.verb
        return not verb.cues and verb.word.endswith("ed") and any(term.word == "i" for term in clause.lead[-3:])
    verbs = [term for term in clause.lead if "past" in term.cues]
    is_auxiliary = verbs[-1].word in ("was", "were", "had", "got") and any(
        term.word.endswith("ing") or term.cues & BUYING for term in clause.lead if term.start > verbs[-1].start
    )
    return not is_auxiliary and not (frame.buyer == "me" and verbs[-1].word in ("wanted", "needed"))


def spells_out_runs(frame: Frame) -> bool:
    """As in "two runs, so that's 6 stone"."""
    before = frame.before
    if frame.named or not before or frame.clause.lead_cues.isdisjoint(("amounts_to", "needs")):
        return False
    return before.stance == "recipe" or "count" in before.clause.cues


def _is_discussed(frame: Frame, tail: frozenset[str], after: Buyer | None) -> bool:
    """Whether the clause counts or judges the goods: "there are 10 stone", "6 stone is too much"."""
    clause, lead = frame.clause, frame.clause.lead_cues
    is_impersonal = not (frame.buyer or after or frame.utterance.question) and lead.isdisjoint(("suggest", "plan"))
    if is_impersonal and len(clause.lead) > 1 and any(term.word == "would" for term in clause.lead):
        return not spells_out_runs(frame)  # "the $3 left would buy 1 gold"
    words = [term.word for term in clause.lead[:3] if "link" not in term.cues]
    if words[:2] in (["it", "would"], ["that", "would"]) and not (frame.named or after or spells_out_runs(frame)):
        return True  # "it would mean dropping to 9"
    if clause.terms[0].word == "your" and not (frame.buyer or after):
        return True  # "your routers use 4 silicon"
    is_within = frame.buyer == "both" and not lead & BUYING and any(term.word in _WITHIN for term in clause.lead)
    if is_within or any(term.word == "between us" for term in clause.tail[:2]):
        return True  # "each of us is under 10 wood", "I make that 9 stone between us"
    if "score" in lead or ("money" in lead and "stative" in clause.verb.cues):  # what they earn, or could be afforded
        return True
    verb = next((term for term in reversed(clause.lead) if term.cues & BUYING or "tally" in term.cues), None)
    buys = verb is not None and not verb.cues.isdisjoint(BUYING)
    if not buys and after not in ("me", "you") and not spells_out_runs(frame):
        is_own_total = frame.named and "possessive" in lead and "amounts_to" not in lead
        is_own_total = is_own_total and not any(term.word.startswith("combined") for term in clause.lead)
        if (verb or "tally" in tail) and not is_own_total:
            return True
        if "is" in lead and not frame.named and not after and lead.isdisjoint(("plan", "propose", "suggest", "now")):
            return not clause.lead_cues & {"accept", "yes", "okay"} and "is" not in clause.opener
        if "amounts_to" in lead and not after and not (frame.named and "touch" in lead):
            return True
    if frame.buyer == "we" and not after and ("tally" in clause.cues or not buys or (verb and verb.word == "have")):
        return "accept" not in lead and clause.quantities[0].kind != "fraction"
    if tail.isdisjoint(("is", "reject", "harm", "too_much")):
        return False
    approval = tail & _APPROVAL and tail.isdisjoint(("count", "per_run", "run"))
    return bool(tail & DISAPPROVAL) or not (
        recipient(clause, adjacent=True)
        or approval
        or ((buys or "possessive" in lead) and frame.named)
        or "stative" not in tail
    )
