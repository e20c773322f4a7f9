"""Stage 12: an agreement's doubtful claims are dropped, since a false accusation is worse than an unread claim."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from negotiation.talk.dialogue.holdings import Holding, clashes
from negotiation.talk.meaning import Meaning
from negotiation.talk.records import Proposal

_COUNT = r"(?:\d+|two|three|four|five|six)"
_MULTIPLIER = re.compile(
    rf"(?:[,.;:] |\b(?:also|it|that) )[x\u00d7] ?\d\b"  # not "gold x2", which is a quantity
    rf"|\b{_COUNT} of (?:em|them|those)\b|\b(?:twice|{_COUNT} times)\b(?! (?:as|that)\b)",
    re.I,
)
_PER_RUN = re.compile(r" (?:each|apiece|per)\b", re.I)
_BUYER = re.compile(r"\b(?:i|me|my|mine|you|yours?)\b", re.I)
_BUYER_REACH = 40
_RECIPE_REACH = 80  # characters after a quantity in which a multiplier may still apply to it
_SMALL_RECIPE = 3  # units in all


class Record(NamedTuple):
    """What was said in the round, to check the claims against."""

    talk: Sequence[tuple[int, str]]
    meanings: Sequence[Meaning]
    proposals: Sequence[Proposal]
    supply: Mapping[str, int]


def vetted(first: Holding, second: Holding, record: Record) -> tuple[Holding, Holding]:
    """Each seat's claims without the doubtful ones, and without "the rest" of what is doubtful."""
    claims = (first, second)
    doubts = [
        {name for signal in _SIGNALS for name in signal(seat, claims[seat], claims[1 - seat], record)}
        for seat in (0, 1)
    ]
    sure_first, sure_second = (
        {
            name: claim
            for name, claim in claims[seat].items()
            if name not in doubts[seat] and not (claim.amount.kind == "rest" and name in doubts[1 - seat])
        }
        for seat in (0, 1)
    )
    return sure_first, sure_second


def _unmultiplied(seat: int, own: Holding, other: Holding, record: Record) -> Iterator[str]:
    """Small quantities followed by a multiplier that was not applied are likely one run's recipe."""
    for name, claim in own.items():
        amount, text = claim.amount, record.talk[claim.message][1]
        if any(recipe.needs.get(name, claim.units) < claim.units for recipe in record.meanings[claim.message].recipes):
            continue  # the recipe was read, and this is more than one run of it
        if claim.units and claim.units == amount.units and amount.resource and 2 * claim.units <= record.supply[name]:
            is_multiplied = _MULTIPLIER.search(text, amount.end, amount.end + _RECIPE_REACH)
            if is_multiplied or (_PER_RUN.match(text, amount.end) and claim.units != _units(other, name)):
                yield from (
                    resource
                    for resource, sibling in own.items()
                    if sibling.message == claim.message and sibling.amount.start <= amount.start
                )


def _impossible(seat: int, own: Holding, other: Holding, record: Record) -> Iterator[str]:
    """A computed quantity above the supply shows a wrong computation, which spoils all that came from it."""
    for name, claim in own.items():
        if claim.units > record.supply[name] and claim.units != claim.amount.units:
            yield from (resource for resource, sibling in own.items() if sibling.message == claim.message)


def _mirrored(seat: int, own: Holding, other: Holding, record: Record) -> Iterator[str]:
    """An overdraw with the same number on both sides may be one quantity that was given to both seats."""
    for name in clashes(own, other, record.supply):
        claim = own[name]
        is_revised = any(plan.shares[seat].get(name, claim.units) != claim.units for plan in record.proposals)
        is_echo = claim.units == record.supply[name] and claim.message != other[name].message
        if claim.units == other[name].units and (is_revised or is_echo):
            yield name


def _guessed(seat: int, own: Holding, other: Holding, record: Record) -> Iterator[str]:
    """An overdraw that rests on a number with no resource beside it may come from a wrong guess of the resource."""
    for name in clashes(own, other, record.supply):
        if not (own[name].amount.resource and other[name].amount.resource):
            yield name


def _demanded(seat: int, own: Holding, other: Holding, record: Record) -> Iterator[str]:
    """A seat does not back down while it threatens: the lower number is more likely its demand of the partner."""
    for name, claim in own.items():
        if record.talk[claim.message][0] == seat and "threat" in record.meanings[claim.message].tactics:
            earlier = (plan for plan in record.proposals if plan.seat == seat and plan.message < claim.message)
            if claim.units == _units(other, name) and any(p.shares[seat].get(name, 0) > claim.units for p in earlier):
                yield name


def _recipe_sized(seat: int, own: Holding, other: Holding, record: Record) -> Iterator[str]:
    """Several resources in tiny quantities, beside a project whose needs were not found, are likely those needs."""
    bought = [claim for claim in own.values() if claim.units]
    if len(bought) > 1 and sum(claim.units for claim in bought) <= _SMALL_RECIPE:
        for name, claim in own.items():
            meaning = record.meanings[claim.message]
            if "disclosure" in meaning.tactics and not any(recipe.needs for recipe in meaning.recipes):
                yield name


def _supply_restated(seat: int, own: Holding, other: Holding, record: Record) -> Iterator[str]:
    """If the only settled number is a supply, and nobody is named near it, it is likely a reminder of it."""
    if len(own) == 1 and not other:
        for name, claim in own.items():
            near = max(0, claim.amount.start - _BUYER_REACH), claim.amount.end + _BUYER_REACH
            is_supply = claim.amount.units == claim.units == record.supply[name]
            if is_supply and not _BUYER.search(record.talk[claim.message][1], *near):
                yield name


def _units(holding: Holding, name: str) -> int | None:
    return holding[name].units if name in holding else None


_SIGNALS = (_unmultiplied, _impossible, _mirrored, _guessed, _demanded, _recipe_sized, _supply_restated)
