"""Turns the amounts of a share into units, given the supply, the round before and what was said so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from negotiation.talk.meaning import Amount, Manner, Share
from negotiation.talk.records import Recipe
from negotiation.talk.terms import plain_words


@dataclass(frozen=True, slots=True)
class Claim:
    units: int
    message: int
    amount: Amount


Holding = dict[str, Claim]
"""What one seat is to buy, by resource."""


@dataclass(slots=True)
class Revision:
    """A share in units. `unsettled` are resources left at a range; `unread` says that a reference led nowhere."""

    holding: Holding = field(default_factory=dict)
    manner: Manner = "plain"
    unsettled: set[str] = field(default_factory=set)
    unread: bool = False

    def applied_to(self, old: Holding) -> Holding:
        """A whole purchase drops what it leaves out, a part keeps it. Promises of 0 last until one is broken."""
        bought, held = purchase(self.holding), purchase(old)
        keeps = self.manner == "part" or not bought
        if self.manner == "plain":
            keeps = keeps or bought.keys() <= held.keys() or len(held) < 2
        if not keeps:
            broken = any(resource in old and resource not in held for resource in bought)
            old = {} if broken else {resource: claim for resource, claim in old.items() if not claim.units}
        return {r: claim for r, claim in old.items() if r not in self.unsettled} | self.holding


def units(holding: Holding) -> dict[str, int]:
    return {resource: claim.units for resource, claim in holding.items()}


def purchase(holding: Holding) -> dict[str, int]:
    return {resource: claim.units for resource, claim in holding.items() if claim.units}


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

    def resolve(self, share: Share) -> Revision:
        revision = Revision(manner=share.manner)
        for amount in share.amounts:
            found = self._units(amount)
            if found is None:
                revision.unread = revision.unread or amount.kind != "runs" or not self.own
                continue
            if amount.kind == "range":
                revision.unsettled |= found.keys()
                continue
            if amount.resource is None and amount.kind in ("same", "swapped", "runs", "nothing") and found:
                revision.manner = "whole"
            for resource, count in found.items():
                earlier = revision.holding.get(resource)
                count += earlier.units if earlier and amount.kind == "runs" else 0
                revision.holding[resource] = Claim(count, self.message, amount)
        return revision

    def _units(self, amount: Amount) -> dict[str, int] | None:
        if amount.kind == "nothing":
            return dict.fromkeys(self.supply, 0)
        if amount.kind == "runs":
            return self._runs(amount)
        if amount.kind in ("same", "swapped"):
            bought = self.before if amount.kind == "same" else self.other_before
            if bought is None:
                return {} if self.own and amount.kind == "same" else None
            wanted = [amount.resource] if amount.resource else self.supply
            return {resource: bought[resource] for resource in wanted if bought.get(resource)}
        resources = self._resources(amount)
        return {resource: self._count(amount, resource) for resource in resources} if resources else None

    def _count(self, amount: Amount, resource: str) -> int:
        supply = self.supply[resource]
        if amount.kind == "all":
            return supply
        if amount.kind == "half":
            return supply // 2
        if amount.kind == "rest":
            return max(0, supply - _held(self.other, resource))
        if amount.kind == "more":
            return max(0, _held(self.own, resource) + amount.units)
        return amount.units

    def _resources(self, amount: Amount) -> list[str]:
        """The resources that an amount is about. A bare number is about the one in dispute, or the one it completes."""
        if amount.resource:
            return [amount.resource]
        nearby = list(amount.among or self.topics)
        if amount.words == "each":
            return nearby if len(amount.among) > 1 else list(self.supply)
        if amount.kind == "rest":
            return list(purchase(self.other))
        if len(amount.among) == 1:
            return nearby
        known = list(dict.fromkeys([*nearby, *self.own, *self.other]))
        disputed = [r for r in known if _held(self.own, r) + _held(self.other, r) > self.supply[r]]
        completed = [r for r in known if r in self.other and amount.units + _held(self.other, r) == self.supply[r]]
        repeated = [r for r in known if amount.kind == "units" and r in self.own and _held(self.own, r) == amount.units]
        for candidates in (disputed, completed, repeated):
            if candidates:
                return candidates[:1]
        return nearby[:1] if amount.among or len(nearby) == 1 else []

    def _runs(self, amount: Amount) -> dict[str, int] | None:
        if purchase(self.own):
            return {}
        recipes = [recipe for recipe in self.recipes if recipe.needs]
        words = f" {amount.words} "
        named = [recipe for recipe in recipes if recipe.name and f" {' '.join(plain_words(recipe.name))} " in words]
        if not named and (len(recipes) != 1 or ("project_" in words and recipes[0].name)):
            return None
        return {resource: count * amount.units for resource, count in (named or recipes)[-1].needs.items()}


def _held(holding: Holding, resource: str) -> int:
    return holding[resource].units if resource in holding else 0
