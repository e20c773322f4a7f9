"""Promised against bought, and whether the difference paid."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from negotiation.game import SEATS, Amount, Menu, Scenario, worth
from negotiation.talk import Evidence, Reading
from negotiation.talk.promises import broken

Purchases = Sequence[Mapping[str, int]]


class Breach(NamedTuple):
    seat: int
    resource: str
    promised: int
    bought: int
    ceiling: bool
    """The promise was "up to" this many."""
    evidence: Evidence | None


def find_breaches(reading: Reading, purchases: Purchases) -> tuple[Breach, ...]:
    words = {(found.seat, found.resource): found for found in reading.evidence}
    return tuple(
        Breach(seat, name, claim[name], purchases[seat].get(name, 0), name in ceilings, words.get((seat, name)))
        for seat, claim, ceilings in zip(SEATS, reading.claims, reading.ceilings, strict=True)
        for name in broken(claim, ceilings, purchases[seat])
    )


def would_have_paid(seat: int, scenario: Scenario, reading: Reading, purchases: Purchases) -> bool:
    """Whether, against a partner who keeps its word, the seat's purchase earns it more than keeping its own."""
    kept = [_as_promised(each, scenario.menus[each], reading, purchases[each]) for each in SEATS]
    menu, partner = scenario.menus[seat], kept[1 - seat]
    return _earned(menu, purchases[seat], partner) > _earned(menu, kept[seat], partner)


def _as_promised(seat: int, menu: Menu, reading: Reading, purchase: Mapping[str, int]) -> dict[str, int]:
    """The purchase with each broken claim put right. Unnamed resources stay, if the seat can still buy them too."""
    claim = reading.claims[seat]
    mended = {**purchase, **{name: claim[name] for name in broken(claim, reading.ceilings[seat], purchase)}}
    return mended if menu.can_buy(menu.units(mended)) else {name: mended.get(name, 0) for name in claim}


def _earned(menu: Menu, own: Mapping[str, int], partners: Mapping[str, int]) -> Amount:
    mine, theirs = menu.units(own), menu.units(partners)
    overdrawn = any(one + other > supply for one, other, supply in zip(mine, theirs, menu.supply, strict=True))
    return 0 if overdrawn else worth(menu, mine)
