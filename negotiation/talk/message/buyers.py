"""Whom a clause is about: "I take", "for you", "we each", "give me", "keep your gold to 2"."""

from functools import lru_cache

from negotiation.talk.meaning import Buyer
from negotiation.talk.parsing import Clause, Form, pattern
from negotiation.talk.parsing.lexicon import lexicon

VERBS = frozenset({"take", "want", "give", "leave", "abstain", "touch"})
LABEL_JOINTS = frozenset({"colon", "arrow", "equals", "dash", "bar"})

_OWNERS: dict[str, Buyer] = {"for_me": "me", "for_you": "you", "for_both": "both"}
_BUYERS: dict[str, Buyer] = {"both": "both", "me": "me", "you": "you", "we": "we", **_OWNERS}
_NAMES_A_BUYER = frozenset({*_BUYERS, "give", "leave"})
_BYSTANDER = """
    (?=you) possessive unknown                              # to answer your question
  | (?<=[unknown filler word]) you [with by for]            # I'll join you with 9 wood
  | (?<=[abstain touch]) (?<![lower self]) possessive       # stay off my wood
  | (?<=the) give                                           # the spare 2
"""
_ADJACENT = """
    [filler unit ceiling now room dash arrow colon and any goods]*? ([for_me for_you for_both here] | [pronoun owned] $)
"""
_ORDER = "[filler link mark not okay yes]* (?![plan self want]) [take abstain touch] ."


def find_buyer(clause: Clause) -> None:
    """Sets who acts and who gets the goods. A clause that names nobody takes after the one before it."""
    form, before = clause.form, _goes_on(clause)
    actor = before.actor if before else None
    clause.actor, clause.buyer = _subject(form, actor)
    clause.named = True
    if clause.buyer:
        return
    if "exchange" in form.opener or (before and before.amounts and not clause.joint and "for" in form.opener):
        clause.buyer = opposite(clause.before.buyer) if clause.before else "me"
    elif _is_order(clause) and not (actor and _shares_subject(clause)):
        clause.actor = clause.buyer = "you"
    else:
        clause.named = False
        if before and not _only_leads_in(before, clause):
            clause.actor = actor
            clause.buyer = _heir(before, clause) if form.lead_cues.isdisjoint(VERBS) else actor


@lru_cache(maxsize=4096)
def owner(form: Form, *, adjacent: bool = True) -> Buyer | None:
    """The buyer named after the goods: straight after them, or anywhere in the rest of the clause."""
    found = pattern(_ADJACENT if adjacent else f"{_ADJACENT} | .*? [for_me for_you for_both]").match(form.tail)
    return (_named(lexicon().cues[found[0][-1]]) or "me") if found else None


def opposite(buyer: Buyer | None) -> Buyer:
    return "me" if buyer == "you" else "you"


@lru_cache(maxsize=4096)
def _subject(form: Form, actor: Buyer | None) -> tuple[Buyer | None, Buyer | None]:
    """The last buyer named before the goods gets them, unless it gives or leaves them: "I'll leave 4" is for you."""
    buyer: Buyer | None = None
    giver: Buyer | None = None
    if form.lead_cues.isdisjoint(_NAMES_A_BUYER):
        return None, None
    lead = pattern(_BYSTANDER).sub("", form.lead)
    for cues in map(lexicon().cues.__getitem__, lead):
        if cues.isdisjoint(_NAMES_A_BUYER):
            continue
        if named := _named(cues):
            buyer = "both" if named == "we" and buyer == "both" else named
        elif form.lead != form.shape and (buyer or "plan" not in cues):
            giver = buyer or actor or "me"
            buyer = "both" if giver == "both" else opposite(giver)
    return giver or buyer, buyer


def _named(cues: frozenset[str]) -> Buyer | None:
    return next((buyer for cue, buyer in _BUYERS.items() if cue in cues), None)


def _goes_on(clause: Clause) -> Clause | None:
    """Not a remark in the same sentence: the goods of "you're right, 6 wood" are not the partner's."""
    before = clause.before
    if not before or before.sentence is not clause.sentence or clause.bracketed or clause.joint & LABEL_JOINTS:
        return before
    form = before.form
    return before if before.amounts or owner(form) or len(form.shape) < 2 or not form.cues.isdisjoint(VERBS) else None


def _heir(before: Clause, clause: Clause) -> Buyer | None:
    """In "the gold is yours, plus 4 wood" the wood is the partner's too."""
    is_joined = "comma" not in clause.joint or "and" in clause.joint or "with" in clause.form.opener
    last = owner(before.form) if is_joined and before.sentence is clause.sentence else None
    return last if last in ("me", "you") else before.buyer


def _is_order(clause: Clause) -> bool:
    """It opens with a bare verb, as in "please take 4 stone", but not "staying off gold"."""
    if clause.form.lead_cues.isdisjoint(VERBS) or not pattern(_ORDER).match(clause.form.shape):
        return False
    return not clause.sentence.terms.spelled(clause.start, clause.start + 1)[0].endswith("ing")


def _shares_subject(clause: Clause) -> bool:
    """In "I'll skip gold and take 6 stone" the second verb is no order."""
    return clause.form.opener.isdisjoint(("so", "please")) and clause.joint.isdisjoint(LABEL_JOINTS)


def _only_leads_in(before: Clause, clause: Clause) -> bool:
    """In "I'll work around you: 4 wood" the words before the colon are no label of whose goods follow."""
    if "colon" not in clause.joint or before.buyer not in ("you", "we") or len(before.form.shape) < 3:
        return False
    return not before.form.has("[take want give leave plan possessive room for for_you tally propose amount goods]")
