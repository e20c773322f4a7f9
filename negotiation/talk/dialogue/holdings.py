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
    unsettled: dict[str, range] = field(default_factory=dict)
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
    other: Holding
    before: Mapping[str, int] | None
    other_before: Mapping[str, int] | None
    recipes: Sequence[Recipe]
    topics: tuple[str, ...]
    ranges: Mapping[str, range]
    offer: Holding
    table: Holding  # what the other seat would buy under the plan on the table

    def resolve(self, share: Share) -> Revision:
        revision = Revision(manner=share.manner, sole=share.sole)
        holding = revision.holding
        for amount in self._with_last_runs(share.amounts):
            if amount.kind == "units" and amount.resource:
                holding[amount.resource] = Claim(amount.units, self.message, amount)
                continue
            if amount.kind in _RUNS:
                found = self._runs(amount, holding)
            elif amount.kind == "dropped" and amount.resource:
                found = {}
                if amount.resource in self.own or amount.resource in self.offer:
                    revision.unsettled[amount.resource] = range(0)
            elif amount.kind == "kept":
                found = self._kept(amount.resource)
            elif amount.kind == "pair":
                names = [*self.ranges] if len(self.ranges) == 2 else [*purchase(self.own)]
                found = dict(zip(names, (amount.units, amount.other), strict=True)) if len(names) == 2 else {}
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

    def _with_last_runs(self, amounts: Sequence[Amount]) -> Sequence[Amount]:
        """Of several counts of one project the last holds. A lone number may be such a count too."""
        if not self.recipes:
            return amounts
        if len(amounts) == 1 and self._lowers_runs(amounts[0]):
            return [amounts[0]._replace(kind="runs", words=())]
        counts = [amount for amount in amounts if amount.kind in _RUNS and amount.words]
        last = {id(self._recipe(amount) or amount): amount for amount in counts}
        outdated = set(counts) - set(last.values())
        return [amount for amount in amounts if amount not in outdated]

    def _lowers_runs(self, amount: Amount) -> bool:
        counts = [claim.amount.units for claim in self.own.values() if claim.amount.kind in _RUNS]
        is_bare = amount.kind == "units" and not (amount.resource or amount.among or amount.each)
        return is_bare and 0 < amount.units < min(counts, default=0) and amount.units not in units(self.offer).values()

    def _kept(self, resource: str | None) -> dict[str, int]:
        if resource is None:
            return (
                {}
                if self.own or self.offer
                else {name: n for name, n in (self.before or {}).items() if n and name in self.supply}
            )
        if resource in self.own:
            return {}
        count = units(assigned(self.offer)).get(resource) or (self.before or {}).get(resource)
        return {resource: count} if count else {}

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
        # Fewer than a quantity that was never said is no quantity.
        if amount.kind == "scaled" or (amount.kind == "more" and amount.units < 0):
            resources = [
                name for name in resources if name in self.own or name in so_far or name in (self.before or ())
            ]
        if amount.kind == "rest":  # the rest of a purchase that was not read is unknown
            resources = [name for name in resources if name in self.other or name in self.table]
        counts = {resource: self._count(amount, resource, so_far) for resource in resources}
        return {name: count for name, count in counts.items() if amount.resource or count <= self.supply[name]}

    def _count(self, amount: Amount, resource: str, so_far: Holding) -> int:
        supply = self.supply[resource]
        if amount.kind == "all" and not amount.resource and _held(self.offer, resource):
            return self.offer[resource].units  # "all of it" is all that was offered
        if amount.kind == "all":
            return max(0, supply + amount.units)
        if amount.kind == "fraction":
            return supply * amount.units // amount.other
        if amount.kind == "rest":
            return max(0, supply - _held(self.table | self.other, resource))
        if amount.kind == "beside":
            return max(0, _held(self.table, resource) + amount.units)
        if amount.kind in ("more", "scaled"):
            offered = assigned(self.offer) if amount.units > 0 else {}
            start = units(offered | self.own | so_far).get(resource, self.before.get(resource, 0) if self.before else 0)
            if amount.kind == "scaled":
                return start * amount.units // amount.other
            # "2 extra stone" cannot add to a purchase that would then be more than there is.
            return max(0, start + amount.units) if start + amount.units <= supply or amount.units < 0 else amount.units
        return amount.units

    def _meant_by(self, amount: Amount) -> list[str]:
        """The resources that an amount with none is about: the one in dispute, or the one that it completes."""
        nearby = list(amount.among or self.topics)
        if amount.each and amount.kind != "rest":
            return nearby if len(nearby) > 1 else list(self.supply)
        if amount.kind == "rest":
            fresh = [name for name, claim in self.other.items() if claim.units and claim.message == self.message]
            offered = [name for name, claim in self.offer.items() if claim.amount.kind == "rest"]
            begun = [name for name, claim in self.other.items() if claim.amount.kind == "fraction"]
            return begun or fresh or offered or clashes(self.own, self.other, self.supply) or list(purchase(self.other))
        kept = [name for name, claim in (self.offer | self.own).items() if claim.units == amount.units]
        if "my" in amount.words and kept:
            return kept[:1]  # "my 4" points at a quantity already claimed or offered
        if len(amount.among) == 1:
            return nearby
        if settled := [name for name, span in self.ranges.items() if amount.units in span and name not in self.own]:
            return settled[:1]
        if amount.ceiling and len(capped := [name for name, claim in self.own.items() if claim.amount.ceiling]) == 1:
            return capped
        own, other, supply = self.own, self.other, self.supply
        known = list(dict.fromkeys([*nearby, *own, *other]))
        disputed = [name for name in known if _held(own, name) + _held(other, name) > supply[name]]
        completed = [name for name in known if name in other and amount.units + other[name].units == supply[name]]
        repeated = [name for name, claim in (*self.offer.items(), *own.items()) if claim.units == amount.units]
        plausible = nearby if amount.among or len(nearby) == 1 else []
        halved = [name for name in nearby if 2 * amount.units == supply[name] and name in other.keys() | own.keys()]
        offered = [*purchase(self.offer)] if "them" in amount.words and len(purchase(self.offer)) == 1 else []
        fitting = (
            [name for name in kept if name in own] + completed + repeated + halved if amount.kind == "units" else []
        )
        return (disputed or fitting or plausible or offered)[:1]

    def _runs(self, amount: Amount, so_far: Holding) -> dict[str, int] | None:
        """What the runs need, unless the purchase has been given in units."""
        recipe = self._recipe(amount)
        if any(claim.units and claim.amount.kind not in _RUNS for claim in self.own.values()):
            return {}
        if recipe is None or (so_far and not amount.words):
            return {} if amount.kind == "products" or so_far else None
        said = {
            name: so_far[name].units
            for name in recipe.needs
            if name in so_far and so_far[name].amount.kind not in _RUNS
        }
        if said:
            needed = {name: count * amount.units for name, count in recipe.needs.items()}
            return needed if said.items() <= needed.items() else {}
        return {name: count * amount.units + _held(so_far, name) for name, count in recipe.needs.items()}

    def _recipe(self, amount: Amount) -> Recipe | None:
        recipes = [recipe for recipe in self.recipes[-20:] if recipe.needs]
        said = {form for word in amount.words for form in (word, word.removesuffix("s"), word.removesuffix("es"))}
        for recipe in reversed(recipes):
            name = plain_words(recipe.name or "")
            if name and (name[-1] in said if amount.kind == "products" else set(name) <= said):
                return recipe
        buys_runs = any(claim.amount.kind in _RUNS for claim in self.own.values())
        is_first_count = not self.own and amount.words and amount.words[0].endswith("s")
        if amount.kind == "products" and amount.words and not (buys_runs or is_first_count):
            return None
        names_another = any(word.startswith("project_") for word in amount.words)
        return recipes[0] if len(recipes) == 1 and not (names_another and recipes[0].name) else None


def _held(holding: Holding, resource: str) -> int:
    return holding[resource].units if resource in holding else 0
