"""Tells a purchase from a mere mention of goods, and a plain purchase from one in words that may hide more."""

from negotiation.talk.meaning import Buyer
from negotiation.talk.message.buyers import owner
from negotiation.talk.parsing import Clause, cues_in

_BUYS = "take want give leave"
_APPROVES = "accept yes okay enough plan fairness want for_me for_you for_both me room"

_MENTIONED = """
    ^ [^amount]* not (?! .{0,4} beyond | .{2,6} only amount) [^amount]* amount    # not 4; but not "not more than 4"
  | ^ [^not amount]* beyond amount                                                # more than 4
  | ^ [^amount]* might (?!pronoun)                                                # I might want 5
  | ^ [^amount]* score                                                            # 19 points from 8 wood
  | ^ (?=take) leave amount                                                       # leave me 2
  | ^ give amount (?! .* [for_me for_you])                                        # giving 14 wood
  | ^ [^take want]* amount pays                                                   # 4 wood gets me 10
  | amount [^amount]* (too_much | is [^amount]* [not no reject harm doubt]) [^amount]* $
"""
_RECALLED = f"^ (?! .* planned) [^suggest amount]* past (?<!want) [^{_BUYS} amount]* amount | ^ report"
_COUNTED = f"""^ (?! possessive tally) (
    [^amount]* tally [^{_BUYS} amount]* amount                                    # there are 10 stone
  | [^{_BUYS}]* amount [^amount]* tally [^amount]* $                              # 9 stone in total
)"""
_DESCRIBED = f"^ [^{_BUYS} amount]* amount [^amount {_APPROVES}]* stative [^amount {_APPROVES}]* $"  # 6 stone costs 9
_IMPERSONAL = f"""
    ^ without amount
  | ^ wish [^{_BUYS}]* amount                                                     # make sure stone stays at 10
  | ^ (?! [^amount]* [{_BUYS} plan propose suggest now accept yes okay]) [^amount]* [is amounts_to]    # it is 13 wood
"""
# A number with no resource needs a verb of buying or an owner, unless it is all of an answer: "Just 8", "4 it is".
_ANSWER = "^ [amount filler link now all enough yes is ceiling to becomes also okay correction lower with goods]* $"
_NO_GOODS = "[earnings score count] | amount .* not | ^ [^amount]* (?=give) pays | ^ [that amount] .* give"
_BUYS_NOTHING = (
    "([buy need] | (?<!pays) (?=touch) take | ^ (pronoun is?)?) amount [now filler for_me for_you for_both]* $"
)
_NO_PROMISE = "^ [^amount]* [need possess] amount [^amount]* $"  # "I need no gold"
_UNSURE = """
    ^ [for exchange]                                                              # in a trade, either may give
  | ^ so amount .* amount [^for_me]* $                                            # a recap of either seat's goods
  | ^ [^amount]* unsure
  | ^ (?! [^amount]* ([take want] [filler unit all ceiling]* amount | amount .* for_me)) [^amount]*
    ([unknown name number count] | (?<!plan) stative)                             # and no verb of buying
  | amount [^amount]* [is not] [^amount]* $
  | ^ [^take want pronoun]* amount [^amount for_me proceed]* unknown [^amount for_me proceed]* $
"""
_SPELLED_OUT = "count .* [amounts_to needs is] .* amount | ^ ((?=link) . is | that? amounts_to) amount .* amount $"
_FLOATS = "^ [^amount]* [wishes suggest propose]"


def is_mere_mention(clause: Clause) -> bool:
    """Whether the goods are denied, mused on, recalled, counted or judged."""
    form, first = clause.form, clause.amounts[0]
    after = owner(form, adjacent=clause.named)
    if form.has(_MENTIONED) or first.kind == "ratio" or (clause.stance == "firm" and form.has(_RECALLED)):
        return True
    if first.kind == "nothing" or first.is_zero:
        if not first.resource:
            return not (form.has(_BUYS_NOTHING) and (form.lead or after or clause.buyer))
        if form.has(_NO_PROMISE):
            return True
    if clause is clause.sentence.clauses[0] and not after and form.has("^ with possessive? amount"):
        return True  # "with 8 wood I only get one run"
    if not after and _runs_on(clause) and clause.before and clause.before.form.has("[tally stative] $"):
        return True  # "3 gold for me makes | 6 gold"
    if after in ("me", "you") or spells_out_runs(clause):
        return False
    if form.has(_COUNTED):
        return True
    if form.has(_DESCRIBED) and not clause.named:
        return True
    if clause.buyer == "we" and not after:
        return not form.has(f"^ [^amount possess]* [{_BUYS} accept] [^tally]* $")
    if not clause.named and not after and form.has(_IMPERSONAL):
        return True
    return _is_no_quantity(clause)


def _is_no_quantity(clause: Clause) -> bool:
    form = clause.form
    if any(amount.resource and not amount.among for amount in clause.amounts):
        return False
    if form.has(_NO_GOODS) or _runs_on(clause):
        return True
    if clause.named or owner(form) or form.has(f"^ [^amount]* [{_BUYS}]"):
        return False
    return not form.has(_ANSWER)


def _runs_on(clause: Clause) -> bool:
    """Whether the clause before it stopped only because new goods began."""
    return not (clause.joint or clause.form.lead or clause is clause.sentence.clauses[0])


def spells_out_runs(clause: Clause) -> bool:
    """As in "two runs need 6 stone" and "which is 6 stone and 2 gold"."""
    return not clause.named and clause.form.has(_SPELLED_OUT)


def is_plain(clause: Clause) -> bool:
    return not clause.form.has(_UNSURE)


def is_floated(clause: Clause) -> bool:
    return not clause.sentence.cues.isdisjoint(("query", "if", "suggest", "propose")) or clause.form.has(_FLOATS)


def slack(clause: Clause, buyer: Buyer | None) -> tuple[bool, bool]:
    """Whether the words might allow less than the quantity, and whether they might allow more."""
    form, before = clause.form, clause.before
    cues, is_rough = form.lead_cues | cues_in(form.tail), "rough" in form.cues
    if before and before.sentence is clause.sentence and not clause.named:
        cues |= before.form.cues
    is_given = buyer == "you" and clause.form.lead_cues.isdisjoint(("buy", "touch"))
    is_limited = form.has("same [possessive to] amount") or not cues.isdisjoint(("ceiling", "beyond", "limit"))
    return is_rough or is_given or is_limited, is_rough or "minimum" in cues or "necessity" in form.lead_cues
