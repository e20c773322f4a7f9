"""Stage 6: whom a clause is about. "I take", "for you", "we each", "give me", "keep your gold to 2"."""

from typing import Literal

from negotiation.talk.clauses import Clause
from negotiation.talk.terms import at

Buyer = Literal["me", "you", "both", "we"]
"""The speaker, the partner, each of the two, or the two together."""

_PRONOUNS: tuple[Buyer, ...] = ("both", "me", "you", "we")
_AFTER_GOODS: dict[str, Buyer] = {"for_me": "me", "for_you": "you", "for_both": "both"}
_NAMES_A_BUYER = frozenset({*_PRONOUNS, *_AFTER_GOODS, "give", "leave", "quote"})
_BEFORE_AN_ORDER = frozenset({"filler", "link", "mark", "not", "okay", "yes"})


def opposite(buyer: Buyer | None) -> Buyer:
    return "me" if buyer == "you" else "you"


def subject(clause: Clause, inherited: Buyer | None = None) -> Buyer | None:
    """The last buyer named before the goods. Giving and leaving hand them to the other seat."""
    buyer: Buyer | None = None
    handed = False
    for term in clause.lead:
        cues = term.cues
        if cues.isdisjoint(_NAMES_A_BUYER):
            continue
        if "quote" in cues:
            buyer = None
        elif "possessive" in cues and handed:
            continue  # "I give you my 3 stone"
        elif named := _named(cues):
            buyer = "both" if named == "we" and buyer == "both" else named
        elif clause.amounts and "plan" not in cues or (clause.amounts and buyer and term is clause.lead[-1]):
            buyer, handed = opposite(buyer or inherited), True
    return buyer


def recipient(clause: Clause, *, adjacent: bool) -> Buyer | None:
    """The buyer named after the goods: straight after them, or anywhere in the rest of the clause."""
    tail = clause.tail
    if len(tail) == 1 and tail[0].word in ("me", "you"):
        return _named(tail[0].cues)
    for term in tail:
        if buyer := next((buyer for cue, buyer in _AFTER_GOODS.items() if cue in term.cues), None):
            return buyer
        if adjacent and term.cues.isdisjoint({"filler", "unit", "ceiling", "now", "room"}):
            break
    return None


def is_order(clause: Clause) -> bool:
    """Whether the clause opens with a bare verb, as in "please take 4 stone"."""
    for index, term in enumerate(clause.lead):
        if term.cues & {"take", "abstain", "touch"} and not term.word.split()[0].endswith("ing"):
            negated = "not" in at(clause.lead, index + 1).cues
            is_noun = "plan" in term.cues or term.word in ("scratch", "forget")
            return negated or not is_noun
        if term.cues.isdisjoint(_BEFORE_AN_ORDER):
            break
    return False


def _named(cues: frozenset[str]) -> Buyer | None:
    for pronoun in _PRONOUNS:
        if pronoun in cues:
            return pronoun
    return next((buyer for cue, buyer in _AFTER_GOODS.items() if cue in cues), None)
