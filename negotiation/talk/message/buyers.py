"""Whom a clause is about: "I take", "for you", "we each", "give me", "keep your gold to 2"."""

from typing import Literal

from negotiation.talk.parsing import Clause, Term, at

Buyer = Literal["me", "you", "both", "we"]
"""The speaker, the partner, each of the two, or the two together."""

_AFTER_GOODS: dict[str, Buyer] = {"for_me": "me", "for_you": "you", "for_both": "both"}
_BUYERS: dict[str, Buyer] = {"both": "both", "me": "me", "you": "you", "we": "we", **_AFTER_GOODS}
_NAMES_A_BUYER = frozenset({*_BUYERS, "give", "leave", "quote"})
_OWN = frozenset({"lower", "self"})  # but "drop my wood" and "scratch my wood" are about the speaker
_ORDERS = frozenset({"take", "abstain", "touch"})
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
    avoids = False  # in "stay off my wood", "my" names no buyer
    for index, term in enumerate(clause.lead):
        cues = term.cues
        if cues.isdisjoint(_NAMES_A_BUYER):
            avoids = avoids or term.word in ("touch", "touching") or ("abstain" in cues and cues.isdisjoint(_OWN))
            continue
        if "possessive" in cues and (giver or avoids):
            continue
        if "you" in cues and _is_bystander(term, at(clause.terms, index + 1), buyer):
            continue
        if "quote" in cues:
            buyer = None
        elif named := _named(cues, _BUYERS):
            buyer = "both" if named == "we" and buyer == "both" else named
        elif (
            clause.amounts
            and "abstain" not in at(clause.tail, 0).cues
            and ("plan" not in cues or (buyer and term is clause.lead[-1]))
        ):
            giver = buyer or actor or "me"
            buyer = "both" if giver == "both" else opposite(giver)
    return giver or buyer, buyer


def _is_bystander(you: Term, after: Term, buyer: Buyer | None) -> bool:
    """As in "to answer your question" and "I'll join you with 9 wood"."""
    if you.word == "your":
        return not after.cues
    return you.word == "you" and buyer == "me" and after.word in ("with", "by", "for")


def recipient(clause: Clause, *, adjacent: bool) -> Buyer | None:
    """The buyer named after the goods: straight after them, or anywhere in the rest of the clause."""
    for term in clause.tail:
        if buyer := _named(term.cues, _AFTER_GOODS):
            return buyer
        if term is clause.tail[0] and term.word in ("here", "myself") and "you" not in clause.lead_cues:
            return "me"
        if adjacent and term.cues.isdisjoint(("filler", "unit", "ceiling", "now", "room")):
            break
    return None


def is_order(clause: Clause) -> bool:
    """Whether the clause opens with a bare verb, as in "please take 4 stone"."""
    if clause.lead_cues.isdisjoint(_ORDERS):
        return False
    for index, term in enumerate(clause.lead):
        if term.cues & _ORDERS and not term.word.partition(" ")[0].endswith("ing"):
            is_label = "plan" in term.cues or len(clause.terms) == 1 or "self" in term.cues
            return "not" in at(clause.lead, index + 1).cues or not is_label
        if term.cues.isdisjoint(_BEFORE_AN_ORDER) or term.word == "happy to":
            break
    return False


def _named(cues: frozenset[str], buyers: dict[str, Buyer]) -> Buyer | None:
    for cue, buyer in buyers.items():
        if cue in cues:
            return buyer
    return None
