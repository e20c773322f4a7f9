"""Whom a clause is about: "I take", "for you", "we each", "give me", "keep your gold to 2"."""

from typing import Literal

from negotiation.talk.parsing import Clause, at

Buyer = Literal["me", "you", "both", "we"]
"""The speaker, the partner, each of the two, or the two together."""

_AFTER_GOODS: dict[str, Buyer] = {"for_me": "me", "for_you": "you", "for_both": "both"}
_BUYERS: dict[str, Buyer] = {"both": "both", "me": "me", "you": "you", "we": "we", **_AFTER_GOODS}
_NAMES_A_BUYER = frozenset({*_BUYERS, "give", "leave", "quote"})
_BEFORE_AN_ORDER = frozenset({"filler", "link", "mark", "not", "okay", "yes"})


def opposite(buyer: Buyer | None) -> Buyer:
    return "me" if buyer == "you" else "you"


def subject(clause: Clause, actor: Buyer | None) -> tuple[Buyer | None, Buyer | None]:
    """Who acts and who gets the goods, as far as the words before the goods say. `actor` acted in the clause before.

    The last buyer named gets the goods, unless it gives or leaves them: "I'll leave 4" is about the partner.
    """
    if clause.lead_cues.isdisjoint(_NAMES_A_BUYER):
        return None, None
    buyer: Buyer | None = None
    giver: Buyer | None = None
    for term in clause.lead:
        cues = term.cues
        if cues.isdisjoint(_NAMES_A_BUYER) or (giver and "possessive" in cues):
            continue
        if "quote" in cues:
            buyer = None
        elif named := _named(cues, _BUYERS):
            buyer = "both" if named == "we" and buyer == "both" else named
        elif clause.amounts and ("plan" not in cues or (buyer and term is clause.lead[-1])):
            giver = buyer or actor or "me"
            buyer = opposite(giver)
    return giver or buyer, buyer


def recipient(clause: Clause, *, adjacent: bool) -> Buyer | None:
    """The buyer named after the goods: straight after them, or anywhere in the rest of the clause."""
    for term in clause.tail:
        if buyer := _named(term.cues, _AFTER_GOODS):
            return buyer
        if adjacent and term.cues.isdisjoint({"filler", "unit", "ceiling", "now", "room"}):
            break
    return None


def is_order(clause: Clause) -> bool:
    """Whether the clause opens with a bare verb, as in "please take 4 stone"."""
    for index, term in enumerate(clause.lead):
        if term.cues & {"take", "abstain", "touch"} and not term.word.partition(" ")[0].endswith("ing"):
            is_label = "plan" in term.cues or len(clause.terms) == 1 or "self" in term.cues
            return "not" in at(clause.lead, index + 1).cues or not is_label
        if term.cues.isdisjoint(_BEFORE_AN_ORDER):
            break
    return False


def _named(cues: frozenset[str], buyers: dict[str, Buyer]) -> Buyer | None:
    if cues.isdisjoint(buyers):
        return None
    return next(buyer for cue, buyer in buyers.items() if cue in cues)
