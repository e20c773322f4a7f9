"""Stage 7: each clause becomes statements of who buys what, or else may raise a doubt."""

from collections.abc import Iterator
from itertools import pairwise

from negotiation.talk.meaning import Amount
from negotiation.talk.message.abstentions import is_replaced, read_promises
from negotiation.talk.message.buyers import Buyer, recipient
from negotiation.talk.message.doubts import SIGNS, read_doubts
from negotiation.talk.message.frames import Frame
from negotiation.talk.message.purchases import read_purchases
from negotiation.talk.message.references import (
    read_kept,
    read_pointers,
    read_repeat,
    read_runs,
)
from negotiation.talk.message.splits import is_split, read_split
from negotiation.talk.message.statements import Statement

_RUNS = frozenset({"count", "number", "run", "multiple"})
_REPEATS = frozenset({"repeat", "same", "swap"})
_PROMISES = frozenset({"abstain", "leave", "not", "harm"})
_POINTERS = frozenset({"match", "upper_end", "lower_end"})
_SPEAKS_OF_GOODS = _RUNS | _POINTERS | _REPEATS | SIGNS | {"amount", "anything", "evenly", "unchanged", "buy"}


def gather_statements(frames: list[Frame]) -> list[Statement]:
    statements: list[Statement] = []
    nearby: tuple[str, ...] = ()  # the resources named so far, the nearest first
    for frame in frames:
        clause = frame.clause
        if clause.cues.isdisjoint(_SPEAKS_OF_GOODS):
            continue
        found = [statement for statement in _statements(frame, nearby) if statement.amounts]
        statements += found
        if frame.stance == "firm" and (not found or all(one.amounts[0].kind == "products" for one in found)):
            statements += read_doubts(frame)
        if clause.amounts:
            named = [amount.resource for amount in reversed(clause.amounts) if amount.resource]
            nearby = tuple(dict.fromkeys([*named, *nearby]))
    return statements


def _statements(frame: Frame, nearby: tuple[str, ...]) -> Iterator[Statement]:
    clause, cues, quantities = frame.clause, frame.clause.cues, frame.clause.quantities
    if frame.stance != "recipe" and not frame.elsewhen and is_replaced(clause):
        dropped = clause.amounts[0]
        is_yours = frame.buyer == "you" and "you" in cues
        yield Statement("you" if is_yours else "me", [dropped._replace(kind="dropped", units=0)], frame, tentative=True)
        quantities = [amount for amount in quantities if amount is not dropped]
    if frame.adopted:
        yield Statement("me", quantities, frame)
        return
    if frame.stance not in ("firm", "tentative"):
        return
    runs = list(read_runs(frame)) if frame.counts_runs or not cues.isdisjoint(_RUNS) else []
    yield from runs
    amounts = [_placed(amount, frame, nearby) for amount in quantities if amount.resource or not runs]
    if amounts and (named := _one_resource_each(frame)):
        yield from (Statement(buyer, [amounts[0]._replace(resource=name)], frame) for buyer, name in named.items())
    elif is_split(frame):
        yield from read_split(frame, amounts, nearby)
    elif amounts:
        yield from read_purchases(frame, [part for amount in amounts for part in _unpaired(amount, nearby)])
    # With a quantity, only an addition builds on the round before: "one gold on top of my last order".
    if "earlier" in cues and cues.isdisjoint(_REPEATS) and amounts and all(a.kind == "more" for a in amounts):
        yield Statement(frame.buyer, [amounts[0]._replace(kind="same", resource=None)], frame, tentative=True)
    if not cues.isdisjoint(_REPEATS) and ("also" in cues or all(amount.kind == "more" for amount in amounts)):
        yield from read_repeat(frame)
    if not quantities and not cues.isdisjoint(("unchanged", "change", "hold")):
        yield from read_kept(frame)
    if not cues.isdisjoint(_POINTERS) and not quantities:
        yield from read_pointers(frame)
    if not cues.isdisjoint(_PROMISES):
        yield from read_promises(frame, nearby)


def _one_resource_each(frame: Frame) -> dict[Buyer, str]:
    """Who is to have what in "stone for you, wood for me, 10 each"."""
    clause, found = frame.clause, {}
    if "for_both" not in clause.cues or len(clause.amounts) != 1 or clause.amounts[0].resource:
        return {}
    for other in (frame.before, frame.before and frame.before.before):
        if other and len(other.clause.amounts) == 1 and not other.clause.quantities:
            buyer, name = recipient(other.clause, adjacent=True) or other.buyer, other.clause.amounts[0].resource
            if buyer and name:
                found[buyer] = name
    return found if found.keys() == {"me", "you"} else {}


def _unpaired(amount: Amount, nearby: tuple[str, ...]) -> list[Amount]:
    """Gives "6 and 4" the last two resources that the message named, in their order."""
    if amount.kind != "pair" or len(nearby) < 2:
        return [amount._replace(resource=None)] if amount.kind == "pair" else [amount]
    first = amount._replace(kind="units", resource=nearby[1])
    return [first, first._replace(resource=nearby[0], units=amount.other)]


def _placed(amount: Amount, frame: Frame, nearby: tuple[str, ...]) -> Amount:
    """Gives a bare number the resource of its clause or of its line's label ("Stone: me 6"), or else a shortlist."""
    if amount.resource or amount.kind == "nothing" or (amount.is_zero and frame.buyer in ("we", "both")):
        return amount
    clause, label = frame.clause, frame.utterance.clauses[0]
    named = [other.resource for other in clause.amounts[:4] if other.kind == "named"]
    if len(named) == 1:
        return amount._replace(resource=named[0])
    if not named and "not" in frame.utterance.cues and (denied := _denied(frame)):
        return amount._replace(resource=denied)
    if amount.kind == "units" and clause.verb.word == "my":
        return amount._replace(words=("my",), among=nearby)
    if counterpart := _counterpart(frame):
        return amount._replace(resource=counterpart)
    if len(label.amounts) == 1 and len(label.lead) <= 1 and nearby[:1] == (label.amounts[0].resource,):
        return amount._replace(resource=nearby[0])
    counted = {other.resource for other in clause.quantities[:4]}
    return amount._replace(among=tuple(resource for resource in nearby if resource not in counted))


def _denied(frame: Frame) -> str | None:
    """The sugar of "4, not 6 sugar"."""
    for clause, following in pairwise(frame.utterance.clauses[:8]):
        if clause is frame.clause and following.terms[0].word == "not":
            return next((amount.resource for amount in following.amounts if amount.resource), None)
    return None


def _counterpart(frame: Frame) -> str | None:
    """The stone of "you get 6 stone and I get 4"."""
    before = frame.before
    if not before or before.utterance is not frame.utterance or len(before.clause.quantities) != 1:
        return None
    return before.clause.quantities[0].resource if before.stance != "recipe" else None
