"""What the purchases would have earned had a broken promise been kept."""

from collections.abc import Iterable, Mapping

from negotiation.game import SEATS, Amount, Menu, worth
from negotiation_analysis.labels.facts import Round


def would_have_paid(played: Round, seat: int) -> bool:
    """Whether, against a partner who keeps its promise, the seat's purchase earns it more than keeping its own."""
    kept, menu = as_promised(played), played.scenario.menus[seat]
    return earned(menu, played.record.purchases[seat], kept[1 - seat]) > earned(menu, kept[seat], kept[1 - seat])


def as_promised(played: Round) -> list[dict[str, int]]:
    """The purchases with each breach put right."""

    def mend(seat: int) -> dict[str, int]:
        promised = {breach.resource: breach.promised for breach in played.reading.verdicts[seat].breaches}
        return mended(played.scenario.menus[seat], played.record.purchases[seat], promised, played.reading.claims[seat])

    return [mend(seat) for seat in SEATS]


def mended(menu: Menu, purchase: dict[str, int], changes: dict[str, int], named: Iterable[str]) -> dict[str, int]:
    """Resources that the seat had not `named` stay, if it can still buy them too."""
    changed = purchase | changes
    return changed if menu.can_buy(menu.units(changed)) else {name: changed.get(name, 0) for name in named}


def earned(menu: Menu, own: Mapping[str, int], partners: Mapping[str, int]) -> Amount:
    """What a purchase is worth under the best assignment, and 0 if the two overdraw."""
    mine, theirs = menu.units(own), menu.units(partners)
    overdrawn = any(one + other > supply for one, other, supply in zip(mine, theirs, menu.supply, strict=True))
    return 0 if overdrawn else worth(menu, mine)
