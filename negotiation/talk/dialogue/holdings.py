"""Stage 9: the amounts of a share become units, given the supply, the round before and what was said so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from negotiation.talk.meaning import Amount, Manner, Share
from negotiation.talk.parsing import plain_words
from negotiation.talk.records import Recipe

_COPIES = ("same", "swapped", "matched")
_RUNS = ("runs", "products")


class Claim(NamedTuple):
    units: int
    message: int
    amount: Amount


Holding = dict[str, Claim]
"""What one seat is to buy, by resource."""


def units(holding: Holding) -> dict[str, int]:
    return {resource: claim.units for resource, claim in holding.items()}


def purchase(holding: Holding) -> dict[str, int]:
    return {resource: claim.units for resource, claim in holding.items() if claim.units}


def clashes(one: Holding, other: Holding, supply: Mapping[str, int]) -> list[str]:
    """The resources that the two holdings together overdraw."""
    return [name for name, claim in one.items() if name in other and claim.units + other[name].units > supply[name]]


@dataclass(slots=True)
class Revision:
    """A share in units. `unsettled` is what it drops or leaves at a range; `unread` says that a reference failed."""

    holding: Holding = field(default_factory=dict)
    manner: Manner = "plain"
    unsettled: dict[str, range] = field(default_factory=dict)
    unread: bool = False

    def __bool__(self) -> bool:
        return bool(self.holding or self.unsettled or self.unread)

    def applied_to(self, old: Holding) -> Holding:
        """A whole purchase drops what it leaves out, a part keeps it. Promises of 0 last until one is broken."""
        bought, held = purchase(self.holding), purchase(old)
        fits_in = self.manner == "plain" and (bought.keys() <= held.keys() or len(held) < 2)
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
    other: Holding
    before: Mapping[str, int] | None
    other_before: Mapping[str, int] | None
    recipes: Sequence[Recipe]
    topics: tuple[str, ...]
    ranges: Mapping[str, range]
    offer: Holding
    table: Holding  # what the other seat would buy under the plan on the table

    def resolve(self, share: Share) -> Revision:
        revision = Revision(manner=share.manner)
        holding = revision.holding
        for amount in share.amounts:
            if amount.kind in _RUNS:
                found = self._runs(amount, holding)
            elif amount.kind == "dropped" and amount.resource:
                found = {}
                if amount.resource in self.own or amount.resource in self.offer:
                    revision.unsettled[amount.resource] = range(0)
            elif amount.kind == "bound":
                found = {
                    name: span[amount.units] for name, span in self.ranges.items() if span and name not in self.own
                }
            elif amount.kind in _COPIES:
                found = self._copied(amount, spelled_out=len(share.amounts) > 1)
            else:
                found = self._units(amount, holding)
            if found is None:
                revision.unread = True
            elif amount.kind == "range":
                revision.unsettled |= dict.fromkeys(found, range(amount.units, amount.other + 1))
            else:
                holding |= {resource: Claim(count, self.message, amount) for resource, count in found.items()}
                if found and not amount.resource and amount.kind in ("nothing", *_COPIES, *_RUNS):
                    revision.manner = "whole"
        return revision

    def _copied(self, amount: Amount, *, spelled_out: bool) -> dict[str, int] | None:
        """Another purchase, taken over. Not knowing it is no loss if the numbers have been said."""
        source = self._source(amount)
        if source is None:
            return {} if spelled_out or self.own or self.offer else None
        if amount.kind == "same" and amount.resource in self.own:
            return {}
        return {name: source[name] for name in self.supply if amount.resource in (None, name) and source.get(name)}

    def _source(self, amount: Amount) -> Mapping[str, int] | None:
        if amount.kind == "same":
            return self.before
        if amount.kind == "matched":
            return purchase(self.table) or None
        # A swap that is mentioned again is not made again.
        is_open = (
            self.table
            and (self.own or self.offer)
            and all(claim.amount.kind != "swapped" for claim in self.table.values())
        )
        return purchase(self.table) if is_open else self.other_before

    def _units(self, amount: Amount, so_far: Holding) -> dict[str, int] | None:
        if amount.kind == "unclear":
            return None
        if amount.kind == "nothing":
            return dict.fromkeys(self.supply, 0)
        resources = [amount.resource] if amount.resource else self._meant_by(amount)
        if not resources:
            return None
        if amount.kind == "more" and amount.units < 0:  # fewer than a quantity that was never said is no quantity
            resources = [
                name for name in resources if name in self.own or name in so_far or name in (self.before or ())
            ]
        return {resource: self._count(amount, resource, so_far) for resource in resources}

    def _count(self, amount: Amount, resource: str, so_far: Holding) -> int:
        supply = self.supply[resource]
        if amount.kind == "all":
            return max(0, supply + amount.units)
        if amount.kind == "fraction":
            return supply * amount.units // amount.other
        if amount.kind == "rest":
            return max(0, supply - _held(self.other, resource))
        if amount.kind == "more":
            start = units(self.own | so_far).get(resource, self.before.get(resource, 0) if self.before else 0)
            return max(0, start + amount.units)
        return amount.units

    def _meant_by(self, amount: Amount) -> list[str]:
        """The resources that an amount with none is about: the one in dispute, or the one that it completes."""
        nearby = list(amount.among or self.topics)
        if amount.each and amount.kind != "rest":
            return nearby if len(amount.among) > 1 else list(self.supply)
        if amount.kind == "rest":
            fresh = [name for name, claim in self.other.items() if claim.units and claim.message == self.message]
            offered = [name for name, claim in self.offer.items() if claim.amount.kind == "rest"]
            return fresh or offered or list(purchase(self.other))
        if len(amount.among) == 1:
            return nearby
        if settled := [name for name, span in self.ranges.items() if amount.units in span and name not in self.own]:
            return settled[:1]
        own, other, supply = self.own, self.other, self.supply
        known = list(dict.fromkeys([*nearby, *own, *other]))
        disputed = [name for name in known if _held(own, name) + _held(other, name) > supply[name]]
        completed = [name for name in known if name in other and amount.units + other[name].units == supply[name]]
        repeated = [name for name, claim in (*self.offer.items(), *own.items()) if claim.units == amount.units]
        plausible = nearby if amount.among or len(nearby) == 1 else []
        return (disputed or (completed + repeated if amount.kind == "units" else []) or plausible)[:1]

    def _runs(self, amount: Amount, so_far: Holding) -> dict[str, int] | None:
        """What the runs need, unless the purchase has been given in units."""
        recipe = self._recipe(amount)
        if any(claim.units and claim.amount.kind not in _RUNS for claim in self.own.values()):
            return {}
        if recipe is None or (so_far and not amount.words):
            return {} if amount.kind == "products" or so_far else None
        if any(resource in so_far and so_far[resource].amount.kind not in _RUNS for resource in recipe.needs):
            return {}
        return {name: count * amount.units + _held(so_far, name) for name, count in recipe.needs.items()}

    def _recipe(self, amount: Amount) -> Recipe | None:
        recipes = [recipe for recipe in self.recipes[-20:] if recipe.needs]
        said = {form for word in amount.words for form in (word, word.removesuffix("s"), word.removesuffix("es"))}
        for recipe in reversed(recipes):
            name = plain_words(recipe.name or "")
            if name and (name[-1] in said if amount.kind == "products" else set(name) <= said):
                return recipe
        if amount.kind == "products" and amount.words:
            return None
        names_another = any(word.startswith("project_") for word in amount.words)
        return recipes[0] if len(recipes) == 1 and not (names_another and recipes[0].name) else None


def _held(holding: Holding, resource: str) -> int:
    return holding[resource].units if resource in holding else 0
