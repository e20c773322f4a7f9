"""Stage 8: the amounts of a share become units, given the supply, the round before and what was said so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from negotiation.talk.meaning import Amount, Manner, Share
from negotiation.talk.parsing import plain_words
from negotiation.talk.records import Recipe

_WHOLESALE = ("nothing", "same", "swapped", "runs")


class Claim(NamedTuple):
    units: int
    message: int
    amount: Amount
    ceiling: bool = False


Holding = dict[str, Claim]
"""What one seat is to buy, by resource."""


def units(holding: Holding) -> dict[str, int]:
    return {resource: claim.units for resource, claim in holding.items()}


def purchase(holding: Holding) -> dict[str, int]:
    return {resource: claim.units for resource, claim in holding.items() if claim.units}


def assigned(offer: Holding) -> Holding:
    """What an offer has the seat buy, without the room that it only leaves open."""
    return {resource: claim for resource, claim in offer.items() if not claim.amount.room}


def clashes(one: Holding, other: Holding, supply: Mapping[str, int]) -> list[str]:
    """The resources that the two holdings together overdraw."""
    return [name for name, claim in one.items() if name in other and claim.units + other[name].units > supply[name]]


@dataclass(slots=True)
class Revision:
    """A share in units. `unsettled` is what it drops or leaves at a range; `unread` says that a reference failed."""

    holding: Holding = field(default_factory=dict)
    manner: Manner = "plain"
    unsettled: set[str] = field(default_factory=set)
    unread: bool = False
    sole: bool = False

    def __bool__(self) -> bool:
        return bool(self.holding or self.unsettled or self.unread)

    def applied_to(self, old: Holding) -> Holding:
        """A whole purchase drops what it leaves out, a part keeps it. Promises of 0 last until one is broken."""
        if not old:
            return dict(self.holding)
        bought, held = purchase(self.holding), purchase(old)
        changes_one = len(self.holding) == 1 and bought.keys() < held.keys() and not self.sole
        fits_in = changes_one or (self.manner == "plain" and (bought.keys() <= held.keys() or len(held) < 2))
        if bought and self.manner != "part" and not fits_in:
            broken = any(resource in old and resource not in held for resource in bought)
            old = {} if broken else {resource: claim for resource, claim in old.items() if not claim.units}
        return {resource: claim for resource, claim in old.items() if resource not in self.unsettled} | self.holding


@dataclass(slots=True)
class Context:
    """All that the amounts of one buyer can refer to."""

    supply: Mapping[str, int]
    message: int
    own: Holding
    offer: Holding
    other: Holding  # what the other seat would buy under the plan on the table
    before: Mapping[str, int] | None
    other_before: Mapping[str, int] | None
    recipes: Sequence[Recipe]
    topics: tuple[str, ...]

    def resolve(self, share: Share) -> Revision:
        revision = Revision(manner=share.manner, sole=share.sole)
        for amount in share.amounts:
            if amount.kind == "units" and amount.resource:
                revision.holding[amount.resource] = Claim(amount.units, self.message, amount, amount.ceiling)
            elif amount.kind in ("dropped", "range", "unclear"):
                revision.unsettled.update(self._unsettled(amount))
                revision.unread |= amount.kind == "unclear" and not self.own
            elif (found := self._counts(amount, revision.holding)) is None:
                revision.unread = True
            else:
                revision.holding |= {name: Claim(n, self.message, amount, amount.ceiling) for name, n in found.items()}
                if found and not amount.resource and amount.kind in _WHOLESALE:
                    revision.manner = "whole"
        return revision

    def _unsettled(self, amount: Amount) -> list[str]:
        """A change in unknown words touches the resource that it names, or else those in dispute."""
        names = [amount.resource] if amount.resource else clashes(self.own, self.other, self.supply)
        return [name for name in names if name in self.own or name in self.offer]

    def _counts(self, amount: Amount, so_far: Holding) -> dict[str, int] | None:
        if amount.kind == "nothing":
            return dict.fromkeys(self.supply, 0)
        if amount.kind == "each":
            return dict.fromkeys(amount.among[:2] if len(amount.among) > 1 else self.supply, amount.units)
        if amount.kind == "runs":
            return {} if so_far else self._runs(amount)
        if amount.kind in ("same", "swapped"):
            return self._copied(amount)
        resources = [amount.resource] if amount.resource else self._meant_by(amount)
        if not amount.resource and so_far.keys() >= {*resources}:
            return {}
        counts = {name: self._count(amount, name, so_far) for name in resources}
        if amount.kind == "rest":  # the rest of a purchase that was not read is unknown
            return {name: count for name, count in counts.items() if name in self.other}
        return {name: n for name, n in counts.items() if amount.resource or n <= self.supply[name]} if counts else None

    def _copied(self, amount: Amount) -> dict[str, int] | None:
        """Another purchase, taken over. Not knowing it is no loss if the numbers have been said."""
        source = self.before if amount.kind == "same" else self.other_before
        if source is None:
            return {} if self.own or self.offer else None
        return {name: source[name] for name in self.supply if amount.resource in (None, name) and source.get(name)}

    def _count(self, amount: Amount, resource: str, so_far: Holding) -> int:
        supply = self.supply[resource]
        if amount.kind == "all":
            return max(0, supply + amount.units)
        if amount.kind == "fraction":
            return supply * amount.units // amount.other
        if amount.kind == "rest":
            return max(0, supply - units(self.other).get(resource, 0))
        if amount.kind == "more":
            offered = assigned(self.offer) if amount.units > 0 else {}
            start = {**(self.before or {}), **units(offered | self.own | so_far)}.get(resource, 0)
            # "2 extra stone" cannot add to a purchase that would then be more than there is.
            return max(0, start + amount.units) if start + amount.units <= supply else amount.units
        return amount.units

    def _meant_by(self, amount: Amount) -> list[str]:
        """The resources that an amount with none is about: the one in dispute, or the one that it completes."""
        nearby, own, other = list(amount.among or self.topics), units(self.own), units(self.other)
        disputed = clashes(self.own, self.other, self.supply)
        if amount.kind == "rest":
            return list(purchase(self.other))
        if len(amount.among) == 1 and (not own or nearby[0] in own | other):
            return nearby
        held = [name for name, count in own.items() if count == amount.units]
        completed = [name for name, count in other.items() if amount.units + count == self.supply[name]]
        offered = [name for name, claim in self.offer.items() if claim.units == amount.units]
        fitting = held + offered + completed if amount.kind == "units" else []
        return (disputed or fitting or (nearby if amount.among or len(nearby) == 1 else []))[:1]

    def _runs(self, amount: Amount) -> dict[str, int] | None:
        """What the runs need, unless the purchase has been given in units."""
        if any(claim.amount.kind != "runs" for claim in self.own.values()):
            return {}
        recipes = [recipe for recipe in self.recipes[-20:] if recipe.needs]
        said = {form for word in amount.words for form in (word, word.removesuffix("s"))}
        named = [recipe for recipe in recipes if recipe.name and said.issuperset(plain_words(recipe.name))]
        if not named and len(recipes) != 1:
            return None
        return {name: count * amount.units for name, count in (named or recipes)[-1].needs.items()}
