"""Stage 9: the statements of one message are gathered into one plan, or into a menu of options."""

from collections import defaultdict

from negotiation.talk.meaning import Amount, Manner, Plan, Share
from negotiation.talk.statements import Statement

_INDIRECT = ("same", "swapped", "runs")


def gather(statements: list[Statement], cues: frozenset[str]) -> tuple[Plan, tuple[tuple[str, Plan], ...]]:
    """The plan that the message puts forward, and the options that it only lists. `cues` are the message's."""
    by_option: dict[str | None, list[Statement]] = defaultdict(list)
    for statement in statements:
        by_option[statement.frame.option].append(statement)
    unlabelled = by_option.pop(None, [])
    if len(by_option) > 1:
        options = tuple((label, _plan(listed, cues)) for label, listed in by_option.items() if label)
        if "label" in cues or _are_rivals([plan for _, plan in options]):
            return _plan(unlabelled, cues), options
    return _plan(statements, cues), ()


def _are_rivals(plans: list[Plan]) -> bool:
    """The items of a numbered list are options if each is a plan for both seats, or if they contradict each other."""
    if all(plan.mine.amounts and plan.yours.amounts and len(_resources(plan)) > 1 for plan in plans):
        return True
    mine = [(a.resource, a.units) for plan in plans for a in plan.mine.amounts]
    return len({resource for resource, _ in mine}) < len(set(mine))


def _resources(plan: Plan) -> set[str | None]:
    return {amount.resource for amount in plan.mine.amounts + plan.yours.amounts}


def _plan(statements: list[Statement], cues: frozenset[str]) -> Plan:
    if not statements:
        return Plan()
    statements = _without_overruled(statements)
    mine = [statement for statement in statements if statement.buyer != "you"]
    yours = [statement for statement in statements if statement.buyer in ("you", "both")]
    two_sided = any(s.buyer == "me" for s in mine) and any(s.buyer == "you" for s in yours)
    whole = two_sided or "propose" in cues
    return Plan(_share(mine, cues, whole=whole), _share(yours, cues, whole=whole))


def _without_overruled(statements: list[Statement]) -> list[Statement]:
    """Drops each sentence's tentative statements if one of them contradicts what the message says firmly."""
    firm: dict[bool, dict[str | None, Amount]] = {False: {}, True: {}}
    for statement in statements:
        if statement.buyer and not statement.tentative:
            for amount in statement.amounts:
                if not amount.room:
                    for partner in _sides(statement):
                        firm[partner][amount.resource] = amount

    def is_overruled(statement: Statement) -> bool:
        for partner in _sides(statement):
            stated = firm[partner]
            bought = sum(amount.kind != "units" or amount.units > 0 for amount in stated.values())
            adds = "change" in statement.frame.clause.cues or statement.buyer is None
            for amount in statement.amounts:
                known = stated.get(amount.resource)
                if known and known.kind != "range" and (known.kind, known.units) != (amount.kind, amount.units):
                    return known.kind not in ("rest", "all", "half") or amount.kind != "units"
                if (
                    not known
                    and amount.units
                    and not adds
                    and (bought > 1 or (bought and "only" in statement.frame.clause.cues))
                ):
                    return True
        return False

    weak = [statement for statement in statements if statement.tentative or not statement.buyer]
    overruled = [statement for statement in weak if is_overruled(statement)]
    conditions = {id(s.frame.utterance) for s in overruled if s.frame.stance == "tentative"}
    dropped = {id(s) for s in overruled} | {id(s) for s in weak if id(s.frame.utterance) in conditions}
    return [statement for statement in statements if id(statement) not in dropped]


def _sides(statement: Statement) -> tuple[bool, ...]:
    """For each seat that the statement is about, whether it is the partner."""
    return (False, True) if statement.buyer == "both" else (statement.buyer == "you",)


def _share(statements: list[Statement], cues: frozenset[str], *, whole: bool) -> Share:
    amounts: dict[object, Amount] = {}
    adds = bool(statements)
    buys = False
    last = None
    for statement in statements:
        clause = statement.frame.clause
        bought = [a for a in statement.amounts if a.kind != "units" or a.units]
        changes = "change" in clause.cues or any(a.resource is None or a.kind == "more" for a in bought)
        restates = len(bought) > 1 or "only" in clause.cues and bought
        if (
            restates
            and not changes
            and last is not statement.frame.utterance
            and statement.buyer
            and not bought[0].room
        ):
            amounts = {key: a for key, a in amounts.items() if (a.kind == "units" and not a.units)}
        for amount in statement.amounts:
            key = amount.resource or (amount.kind, amount.words)
            if not (amount.room and key in amounts and not amounts[key].room):
                amounts[key] = amount
        if bought:
            adds = (
                adds
                and changes
                and (
                    len(bought) == 1
                    or "add" in [t.word for t in clause.lead]
                    or clause.cues & {"filler"} >= {"filler"}
                    and any(t.word in ("also", "too", "as well") for t in clause.terms)
                )
            )
            buys = buys or bool(clause.cues & {"buy", "only"})
            last = statement.frame.utterance
    direct = [amount for amount in amounts.values() if amount.kind not in _INDIRECT]
    counted = sum(amount.kind != "units" or amount.units > 0 for amount in direct)
    if counted:
        # Numbers outrank references, except that "same as last round, but 5 stone" needs both.
        keeps = counted == 1 and not buys
        listed = [a for a in amounts.values() if a.kind == "same" and (keeps or a.resource)] + direct
    else:
        listed = list(amounts.values())
    manner: Manner = "plain"
    if adds or ("unchanged" in cues and counted < 2):
        manner = "part"
    elif whole or buys or counted > 1 or ("only" in cues and counted):
        manner = "whole"
    return Share(tuple(listed), manner, assumed=all(statement.buyer is None for statement in statements))
