"""Stage 8: the statements of one message are gathered into one plan, or into a menu of options."""

from collections import defaultdict
from collections.abc import Iterator

from negotiation.talk.meaning import Amount, Manner, Option, Plan, Share
from negotiation.talk.message.frames import Frame
from negotiation.talk.message.purchases import read_purchases
from negotiation.talk.message.references import (
    is_replaced,
    is_split,
    read_pointers,
    read_promises,
    read_repeat,
    read_runs,
    read_split,
)
from negotiation.talk.message.statements import Statement
from negotiation.talk.parsing import cues_of

_RUNS = frozenset({"count", "number", "run", "multiple"})
_REPEATS = frozenset({"repeat", "same", "swap"})
_PROMISES = frozenset({"abstain", "leave", "not", "harm"})
_POINTERS = frozenset({"match", "upper_end", "lower_end"})
_SPEAKS_OF_GOODS = _RUNS | _POINTERS | _REPEATS | {"amount", "anything", "evenly"}
_WHOLESALE = ("same", "swapped", "matched", "runs", "products")
_INDIRECT = (*_WHOLESALE, "dropped", "bound")


def read_plans(frames: list[Frame], cues: frozenset[str]) -> tuple[Plan, tuple[Option, ...]]:
    """The plan that the message puts forward, and the options that it only lists. `cues` are the message's."""
    statements = [statement for statement in _statements(frames) if statement.amounts]
    labelled: dict[str, list[Statement]] = defaultdict(list)
    for statement in statements:
        if statement.frame.option:
            labelled[statement.frame.option].append(statement)
    if len(labelled) > 1:
        plans = {label: _plan(listed, cues) for label, listed in labelled.items()}
        if "label" in cues or _are_rivals(list(plans.values())):
            names = _option_names(frames)
            options = tuple(Option(frozenset(names[label]), plan) for label, plan in plans.items())
            return _plan([statement for statement in statements if not statement.frame.option], cues), options
    return _plan(statements, cues), ()


def _statements(frames: list[Frame]) -> Iterator[Statement]:
    nearby: tuple[str, ...] = ()
    for frame in frames:
        clause, cues = frame.clause, frame.clause.cues
        if cues.isdisjoint(_SPEAKS_OF_GOODS):
            continue
        quantities = clause.quantities
        if frame.stance != "recipe" and not frame.elsewhen and is_replaced(clause):
            dropped = clause.amounts[0]
            yield Statement(
                "you" if frame.buyer == "you" and "you" in cues else "me",
                [dropped._replace(kind="dropped", units=0)],
                frame,
                tentative=True,
            )
            quantities = [amount for amount in quantities if amount is not dropped]
        if frame.stance in ("firm", "tentative"):
            runs = [] if cues.isdisjoint(_RUNS) else list(read_runs(frame))
            yield from runs
            amounts = [_placed(amount, frame, nearby) for amount in quantities if amount.resource or not runs]
            if is_split(frame):
                yield from read_split(frame, amounts)
            elif amounts:
                yield from read_purchases(frame, amounts)
            if not cues.isdisjoint(_REPEATS) and all(amount.kind == "more" for amount in amounts):
                yield from read_repeat(frame)
            if not cues.isdisjoint(_POINTERS) and not quantities:
                yield from read_pointers(frame)
            if not cues.isdisjoint(_PROMISES):
                yield from read_promises(frame, nearby)
        if clause.amounts:
            named = [amount.resource for amount in reversed(clause.amounts) if amount.resource]
            nearby = tuple(dict.fromkeys([*named, *nearby]))


def _placed(amount: Amount, frame: Frame, nearby: tuple[str, ...]) -> Amount:
    """Gives a bare number the resource of its clause or of its line's label ("Stone: me 6"), or else a shortlist."""
    if amount.resource or amount.kind == "nothing":
        return amount
    clause, label = frame.clause, frame.utterance.clauses[0]
    named = [other.resource for other in clause.amounts[:4] if other.kind == "named"]
    if len(named) == 1:
        return amount._replace(resource=named[0])
    if counterpart := _counterpart(frame):
        return amount._replace(resource=counterpart)
    if len(label.amounts) == 1 and len(label.lead) <= 1 and nearby[:1] == (label.amounts[0].resource,):
        return amount._replace(resource=nearby[0])
    counted = {other.resource for other in clause.quantities[:4]}
    return amount._replace(among=tuple(resource for resource in nearby if resource not in counted))


def _counterpart(frame: Frame) -> str | None:
    """The stone of "you get 6 stone and I get 4"."""
    before = frame.before
    if not before or before.utterance is not frame.utterance or len(before.clause.quantities) != 1:
        return None
    return before.clause.quantities[0].resource if before.stance != "recipe" else None


def _option_names(frames: list[Frame]) -> dict[str, set[str]]:
    names: dict[str, set[str]] = defaultdict(set)
    for frame in frames:
        if frame.option:
            names[frame.option].add(frame.option)
            if frame.clause.bracketed and frame.before and "label" in frame.before.clause.opener:
                names[frame.option].update(term.word for term in frame.clause.terms if len(term.word) > 3)
    return names


def _are_rivals(plans: list[Plan]) -> bool:
    """The items of a numbered list are options if each is a plan for both seats, or if they contradict each other."""
    sizes = [len({amount.resource for amount in plan.mine.amounts + plan.yours.amounts}) for plan in plans]
    if min(sizes) > 1 and all(plan.mine.amounts and plan.yours.amounts for plan in plans):
        return True
    mine = {(amount.resource, amount.units) for plan in plans for amount in plan.mine.amounts}
    return len({resource for resource, _ in mine}) < len(mine)


def _plan(statements: list[Statement], cues: frozenset[str]) -> Plan:
    if not statements:
        return Plan()
    if len(statements) > 1:
        statements = _without_overruled(statements)
    mine = [statement for statement in statements if statement.buyer != "you"]
    yours = [statement for statement in statements if statement.buyer in ("you", "both")]
    assigned = {statement.buyer for statement in statements if not statement.amounts[0].room}
    whole = assigned >= {"me", "you"} or "propose" in cues
    return Plan(_share(mine, cues, whole=whole), _share(yours, cues, whole=whole))


def _without_overruled(statements: list[Statement]) -> list[Statement]:
    """Drops weak statements that contradict what the message says firmly, and the rest of their conditions."""
    weak = [s for s in statements if s.tentative or not (s.buyer or "correction" in s.frame.utterance.cues)]
    firm: dict[str, dict[str | None, Amount]] = {"me": {}, "you": {}}
    for statement in statements:
        if statement.buyer and not statement.tentative:
            for side in _sides(statement):
                firm[side].update((amount.resource, amount) for amount in statement.amounts if not amount.room)
    dropped = {statement for statement in weak if any(_contradicts(statement, firm[s]) for s in _sides(statement))}
    conditions = {id(statement.frame.utterance) for statement in dropped if statement.frame.stance == "tentative"}
    dropped.update(statement for statement in weak if id(statement.frame.utterance) in conditions)
    return [statement for statement in statements if statement not in dropped]


def _sides(statement: Statement) -> tuple[str, ...]:
    return ("me", "you") if statement.buyer == "both" else ("you" if statement.buyer == "you" else "me",)


def _contradicts(statement: Statement, firm: dict[str | None, Amount]) -> bool:
    cues = statement.frame.clause.cues
    bought = sum(not amount.is_zero for amount in firm.values())
    if statement.buyer is None and bought and cues_of(statement.frame.clause.tail) & {"accept", "yes", "okay"}:
        return True  # "6 stone is fine. I'll take 4 wood" approves the partner's stone
    is_extra = statement.buyer is None and bought + len(statement.amounts) <= 2
    adds = "change" in cues or statement.buyer == "both" or is_extra
    for amount in statement.amounts:
        if amount.kind in _INDIRECT:
            continue
        if known := firm.get(amount.resource):
            if known.kind == "units" and (amount.kind, amount.units) != ("units", known.units):
                return True
        elif not amount.is_zero and not adds and bought > (statement.buyer is not None and "only" not in cues):
            return True
    return False


def _share(statements: list[Statement], cues: frozenset[str], *, whole: bool) -> Share:
    if not statements:
        return Share()
    amounts = _merged(statements)
    counted = sum(not amount.is_zero and amount.kind not in _INDIRECT for amount in amounts)
    buying = [s for s in statements if any(not amount.is_zero and amount.kind not in _INDIRECT for amount in s.amounts)]
    complete = counted > 1 or any(statement.frame.clause.cues & {"buy", "only"} for statement in buying)
    # Numbers outrank references, except that "same as last round, but 5 stone" needs both.
    outranked = _WHOLESALE if counted > 1 else ("swapped",) if counted else ()
    amounts = [amount for amount in amounts if amount.kind not in outranked or amount.resource]
    amounts.sort(
        key=lambda amount: {"same": 0, "swapped": 0, "matched": 0, "runs": 2, "products": 2}.get(amount.kind, 1)
    )

    amends = "unchanged" in cues or any(amount.kind in ("dropped", "bound") for amount in amounts)
    manner: Manner = "plain"
    if all(_is_partial(statement) for statement in buying) or (amends and counted < 2):
        manner = "part"
    elif whole or complete or "only" in cues:
        manner = "whole"
    return Share(tuple(amounts), manner, assumed=all(statement.buyer is None for statement in statements))


def _merged(statements: list[Statement]) -> list[Amount]:
    """A later quantity replaces an earlier one, and a purchase restated in a later sentence replaces them all."""
    amounts: dict[object, Amount] = {}
    last = None
    for statement in statements:
        frame = statement.frame
        bought = [
            amount
            for amount in statement.amounts
            if not amount.is_zero and not amount.room and amount.kind != "dropped"
        ]
        complete = len(bought) > 1 or (bought and "only" in frame.clause.cues)
        if (
            complete
            and (statement.buyer or "only" in frame.clause.cues)
            and last is not frame.utterance
            and not _is_partial(statement)
        ):
            amounts = {key: amount for key, amount in amounts.items() if amount.is_zero}
        last = frame.utterance if bought else last
        for amount in statement.amounts:
            key = amount.resource or (amount.kind, amount.words)
            gives_way = amount.room or amount.kind == "dropped"
            if not gives_way or key not in amounts or amounts[key].room:
                amounts[key] = amount
    return list(amounts.values())


def _is_partial(statement: Statement) -> bool:
    """Whether the statement adds to a purchase or changes one quantity of it."""
    frame, amounts = statement.frame, statement.amounts
    if "also" in frame.clause.cues or any(amount.kind == "more" for amount in amounts):
        return True
    if sum(not amount.is_zero for amount in amounts) > 1:
        return False
    is_bare = not any(amount.resource for amount in frame.clause.quantities)
    return is_bare or "change" in frame.clause.cues or bool(frame.before and "change" in frame.before.clause.opener)
