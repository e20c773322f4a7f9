"""Stage 7: the statements of one message are gathered into one plan, or into a menu of options."""

from collections import defaultdict
from dataclasses import replace

from negotiation.talk.meaning import Amount, Manner, Plan, Share
from negotiation.talk.message.statements import Statement, read_statements
from negotiation.talk.parsing import Clause, pattern

_INDIRECT = ("same", "swapped", "runs", "dropped", "unclear")
_DECLARES = "^ [^amount]* [take want] | for_me | amount owned"
_COMPLETE = """
    amount pad* [for_me filler comma and plus dash that pad]{0,4}? sole (?! [filler unit]* [amount goods take want])
  | amount [^amount goods you not if query]{0,9}? complete [filler now for_me]* ($ | [stop comma dash and link line])
"""
_CHATTER = """^ (?! .* [take want give leave for_me plan repeat count split])
    [^amount]* [unknown word money stative] .* amount       # sorry about the 5 gold
"""


def read_plans(clauses: list[Clause], cues: frozenset[str]) -> tuple[Plan, tuple[tuple[str, Plan], ...]]:
    """The plan that the message puts forward, and the options that it only lists. `cues` are the message's."""
    statements, ceded = read_statements(clauses)
    labelled: dict[str, list[Statement]] = defaultdict(list)
    for statement in statements:
        if statement.clause.option:
            labelled[statement.clause.option].append(statement)
    options = {label: _plan(listed, cues) for label, listed in labelled.items()} if len(labelled) > 1 else {}
    if options and (not cues.isdisjoint(("label", "menu")) or _are_rivals(list(options.values()))):
        statements = [statement for statement in statements if not statement.clause.option]
    else:
        options = {}
    return _plan(statements, cues)._replace(ceded=tuple(ceded)), tuple(options.items())


def _are_rivals(plans: list[Plan]) -> bool:
    """The items of a numbered list are options if each is a plan for both seats, or if they contradict each other."""
    mine = {(amount.resource, amount.units) for plan in plans for amount in plan.mine.amounts}
    return all(plan.mine.amounts and plan.yours.amounts for plan in plans) or len(dict(mine)) < len(mine)


def _plan(statements: list[Statement], cues: frozenset[str]) -> Plan:
    if not statements:
        return Plan()
    if len(statements) > 1:
        statements = _without_overruled(statements)
    mine = [statement for statement in statements if statement.buyer != "you"]
    yours = [statement for statement in statements if statement.buyer in ("you", "both")]
    assigned = {statement.buyer for statement in statements if not statement.amounts[0].room}
    named = {amount.resource for statement in statements for amount in statement.amounts if amount.resource}
    whole = len(named) > 1 and assigned >= {"me", "you"}
    return Plan(
        _share(mine, cues, whole=whole), _share(yours, cues, whole=whole), _complete(mine) if "sole" in cues else None
    )


def _complete(mine: list[Statement]) -> Amount | None:
    """As in "6 wood only" and "6 wood and nothing else". An "only" before the goods may be about the number."""
    for clause in (statement.clause for statement in mine if _bought(statement.clause.amounts)):
        terms, first = clause.sentence.terms, clause.amounts[0]
        if "complete" in clause.form.lead_cues:
            return replace(first, kind="named", end=clause.amounts[-1].end, may_be_more=False)
        found = pattern(_COMPLETE).search(terms.shape, clause.start, clause.end + 16)
        if found and found.start() < clause.end:
            return replace(first, kind="named", end=terms.span(*found.span())[1], may_be_more=False)
    return None


def _without_overruled(statements: list[Statement]) -> list[Statement]:
    """Drops weak statements that contradict what the message says firmly, and the rest of their sentences."""
    firm: dict[bool, dict[str | None, Amount]] = {False: {}, True: {}}
    weak = []
    for statement in statements:
        if statement.weak or not (statement.buyer or "correction" in statement.clause.sentence.cues):
            weak.append(statement)
        else:
            firm[statement.buyer == "you"] |= {
                one.resource: one for one in statement.amounts if one.resource and not one.room
            }
    dropped = {statement for statement in weak if _contradicts(statement, firm[statement.buyer == "you"])}
    conditions = {statement.clause.sentence for statement in dropped if statement.clause.stance == "weak"}
    dropped.update(statement for statement in weak if statement.clause.sentence in conditions)
    if any(one.buyer == "me" and not one.weak and one.clause.form.has(_DECLARES) for one in statements):
        dropped.update(one for one in statements if one.buyer in ("me", None) and one.clause.form.has(_CHATTER))
    return [statement for statement in statements if statement not in dropped]


def _contradicts(statement: Statement, firm: dict[str | None, Amount]) -> bool:
    form, bought = statement.clause.form, len(_bought(list(firm.values())))
    if statement.buyer is None and bought and form.has("amount .* [accept yes okay]"):
        return True  # "6 stone is fine. I'll take 4 wood" approves the partner's stone
    restates = firm.keys() <= {amount.resource for amount in statement.amounts}
    is_extra = statement.buyer is None and (restates or bought + len(statement.amounts) <= 2)
    adds = "change" in form.cues or statement.buyer == "both" or is_extra
    for amount in statement.amounts:
        if amount.kind in _INDIRECT or not amount.resource:
            continue
        if known := firm.get(amount.resource):
            if (amount.kind, amount.units) != (known.kind, known.units):
                return True
        elif not amount.is_zero and not adds and bought > (statement.buyer is not None and "only" not in form.cues):
            return True
    return False


def _share(statements: list[Statement], cues: frozenset[str], *, whole: bool) -> Share:
    if not statements:
        return Share()
    amounts = _merged(statements)
    if counted := {amount.resource for amount in _bought(amounts)} - {None}:
        # Beside a purchase in full, a bare number must be of a resource just named, and not yet counted.
        amounts = [one for one in amounts if one.resource or one.kind != "units" or counted.isdisjoint(one.among[:1])]
    bought, buying = _bought(amounts), [statement for statement in statements if _bought(statement.amounts)]
    if bought:  # numbers outrank references, except that "same as last round, but 5 stone" needs both
        outranked = ("swapped", "unclear", *(("same", "runs") if len(bought) > 1 else ()))
        amounts = [amount for amount in amounts if amount.kind not in outranked]
    elif any(amount.kind == "swapped" for amount in amounts):
        amounts = [amount for amount in amounts if amount.kind != "same"]
    amounts.sort(key=lambda amount: (amount.kind not in ("same", "swapped"), amount.kind == "runs"))
    amends = "unchanged" in cues or any(amount.kind == "dropped" for amount in amounts)
    manner: Manner = "plain"
    if all(map(_is_partial, buying)) or (amends and len(bought) < 2 and "sole" not in cues):
        manner = "part"
    elif whole or len(bought) > 1 or "only" in cues:
        manner = "whole"
    sole = any("sole" in statement.clause.sentence.cues for statement in buying)
    return Share(tuple(amounts), manner, all(one.buyer is None for one in statements), sole)


def _bought(amounts: list[Amount]) -> list[Amount]:
    """Those that buy something in their own right."""
    return [amount for amount in amounts if amount.kind not in _INDIRECT and not amount.is_zero]


def _merged(statements: list[Statement]) -> list[Amount]:
    """A later quantity replaces an earlier one, and a purchase restated in a later sentence replaces them all."""
    amounts: dict[str, Amount] = {}
    last = None
    for statement in statements:
        clause = statement.clause
        bought = [amount for amount in _bought(statement.amounts) if not amount.room]
        is_only = bool(bought) and "only" in clause.form.cues
        is_restated = len(bought) > 1 and (statement.buyer or "correction" in clause.sentence.cues)
        if (is_only or is_restated) and last is not clause.sentence and not _is_partial(statement):
            amounts = {key: amount for key, amount in amounts.items() if amount.is_zero}
        is_fallback = "unsure" in clause.form.lead_cues  # "I could get by on 3"
        last = clause.sentence if bought else last
        for amount in statement.amounts:
            key = amount.resource or amount.kind
            if key not in amounts or amounts[key].room or not (amount.room or amount.kind in _INDIRECT or is_fallback):
                amounts[key] = amount
    return list(amounts.values())


def _is_partial(statement: Statement) -> bool:
    """Whether the statement adds to a purchase or changes one quantity of it."""
    cues, amounts = statement.clause.form.cues, statement.amounts
    if "also" in cues or any(amount.kind == "more" for amount in amounts):
        return True
    is_bare = not amounts[0].resource or bool(amounts[0].among)
    return len(_bought(amounts)) < 2 and (is_bare or "change" in cues)
