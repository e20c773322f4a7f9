"""The oracle for seats with few enough plans to list. Pure Python, because every scripted move may call it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from negotiation import limits
from negotiation.game.amounts import Amount
from negotiation.game.menu import Menu, Runs, Units


class Option(NamedTuple):
    """A legal plan. `load` is what it needs, packed by a `Shelf`."""

    runs: Runs
    load: int
    reward: Amount


Options = tuple[Option, ...]
"""Best first; of equals, the cheapest first."""
Pair = tuple[Option, Option]


class Buyer(NamedTuple):
    """A seat that uses at most `stock`, and buys exactly `bought` of some resources (by position), used or not."""

    menu: Menu
    stock: Units
    bought: Mapping[int, int] = {}


class Shelf:
    """Packs a quantity of each resource into one integer, so that one subtraction tests them all.

    Each resource has a spare top bit, which is set in a `room` and is borrowed when a load does not fit.
    """

    def __init__(self, supply: Units) -> None:
        self.size = len(supply)
        self.width = max(supply).bit_length() + 1
        self.spare = self.pack([1 << (self.width - 1)] * len(supply))
        self.full = self.room(supply)

    def pack(self, units: Sequence[int]) -> int:
        return sum(count << (index * self.width) for index, count in enumerate(units))

    def unpack(self, load: int) -> Units:
        return tuple([load >> (index * self.width) & (1 << self.width) - 1 for index in range(self.size)])

    def room(self, stock: Units) -> int:
        return self.pack(stock) | self.spare

    def best_in(self, room: int, options: Options) -> Option:
        """There always is one, since the plan to do nothing fits anywhere."""
        spare = self.spare
        return next(option for option in options if (room - option.load) & spare == spare)


shelf_for = lru_cache(maxsize=1024)(Shelf)


def list_options(menu: Menu) -> Options | None:
    """Every legal plan, or None if there are more than `limits.ENUMERATED_PLANS`."""
    shelf = shelf_for(menu.supply)
    full, spare, budget = shelf.full, shelf.spare, menu.budget
    plans: list[tuple[Runs, int, Amount, Amount, int]] = [((), 0, 0, 0, 0)]
    for needs, pay in zip(menu.needs, menu.rewards, strict=True):
        size, price = shelf.pack(needs), menu.cost(needs)
        kinds = sum(1 << index for index, units in enumerate(needs) if units)
        possible = all(units <= supply for units, supply in zip(needs, menu.supply, strict=True))
        grown = []
        for runs, load, reward, cost, types in plans:
            grown.append(((*runs, 0), load, reward, cost, types))
            if possible and (types := types | kinds).bit_count() <= menu.max_types:
                count = 0
                while size and (cost := cost + price) <= budget and (full - (load := load + size)) & spare == spare:
                    count += 1
                    grown.append(((*runs, count), load, reward + count * pay, cost, types))
            if len(grown) > limits.ENUMERATED_PLANS:
                return None
        plans = grown
    plans.sort(key=lambda plan: (-plan[2], plan[3]))
    return tuple([Option(runs, load, reward) for runs, load, reward, _, _ in plans])


def rising_pairs(first: Options, second: Options, shelf: Shelf, above: Amount = -1) -> Iterator[Pair]:
    """Pairs that fit the supply, each paying more than the last and than `above`. The last is an optimum."""
    full, spare = shelf.full, shelf.spare
    for mine in first if second else ():
        room, to_beat = full - mine.load, above - mine.reward
        if second[0].reward <= to_beat:
            return
        for theirs in second:
            if theirs.reward <= to_beat:
                break
            if (room - theirs.load) & spare == spare:
                above = mine.reward + theirs.reward
                yield mine, theirs
                break


def pairs_paying(joint: Amount, first: Options, second: Options, shelf: Shelf) -> Iterator[Pair]:
    """The pairs that fit the supply and pay exactly `joint`."""
    start = len(second)
    for mine in first:
        rest = joint - mine.reward
        if rest > second[0].reward:
            return
        while start and second[start - 1].reward <= rest:
            start -= 1
        for theirs in islice(second, start, None):
            if theirs.reward < rest:
                break
            if (shelf.full - mine.load - theirs.load) & shelf.spare == shelf.spare:
                yield mine, theirs


def pareto(first: Options, second: Options, shelf: Shelf) -> list[tuple[Amount, Amount]]:
    front: list[tuple[Amount, Amount]] = []
    for mine in first:
        theirs = shelf.best_in(shelf.full - mine.load, second)
        if not front or theirs.reward > front[-1][1]:
            if front and front[-1][0] == mine.reward:
                front.pop()
            front.append((mine.reward, theirs.reward))
    return front[::-1]


def open_to(buyer: Buyer, options: Options) -> Options:
    """The best plan for each purchase that the buyer can make, loaded with that purchase in place of what it needs."""
    menu, shelf = buyer.menu, shelf_for(buyer.menu.supply)
    if not buyer.bought and buyer.stock == menu.supply:
        return options
    room, spare, places = shelf.room(buyer.stock), shelf.spare, range(len(menu.supply))
    bought = shelf.pack([buyer.bought.get(index, 0) for index in places])
    free = shelf.pack([0 if index in buyer.bought else (1 << shelf.width) - 1 for index in places])
    best: dict[int, Option] = {}
    for option in options:
        if (room - option.load) & spare == spare:
            best.setdefault(option.load & free | bought, option)
    return tuple(
        Option(option.runs, load, option.reward)
        for load, option in best.items()
        if not buyer.bought or menu.can_buy(shelf.unpack(load))
    )
