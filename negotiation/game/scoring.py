"""What two bids pay."""

from collections.abc import Sequence
from operator import add
from typing import Literal, NamedTuple, TypeAlias

from negotiation.game.amounts import Amount
from negotiation.game.menu import Menu, Runs, after, most_runs
from negotiation.game.moves import Bid
from negotiation.game.scenario import Scenario
from negotiation.game.solver.oracle import best_runs

Outcome: TypeAlias = Literal["optimal", "suboptimal", "overdrawn", "invalid"]
Leftovers: TypeAlias = Literal["best", "listed"]


class Result(NamedTuple):
    purchases: tuple[dict[str, int], dict[str, int]]
    rewards: tuple[Amount, Amount]
    overdrawn: bool
    invalid: bool

    def outcome(self, optimum: Amount) -> Outcome:
        if self.invalid:
            return "invalid"
        if self.overdrawn:
            return "overdrawn"
        return "optimal" if sum(self.rewards) == optimum else "suboptimal"


def settle(scenario: Scenario, bids: Sequence[Bid | None], leftovers: Leftovers = "best") -> Result:
    """Score two legal bids. None stands for a seat that made no usable bid: it buys nothing."""
    first, second = (bid or Bid(buy={}) for bid in bids)
    purchases = first["buy"], second["buy"]
    invalid = None in bids
    if any(purchases[0].get(name, 0) + purchases[1].get(name, 0) > units for name, units in scenario.supply.items()):
        return Result(purchases, (0, 0), overdrawn=True, invalid=invalid)
    one, other = scenario.menus
    rewards = one.reward(assign(one, first, leftovers)), other.reward(assign(other, second, leftovers))
    return Result(purchases, rewards, overdrawn=False, invalid=invalid)


def assign(menu: Menu, bid: Bid, leftovers: Leftovers = "best") -> Runs:
    """The runs that a bid makes: the stated ones as far as the purchase covers them, then the leftovers."""
    stock = menu.units(bid["buy"])
    runs = [0] * len(menu.projects)
    if stated := bid.get("runs"):
        for index, needs in enumerate(menu.needs):
            runs[index] = min(stated.get(menu.projects[index], 0), most_runs(needs, stock))
            stock = after(stock, needs, runs[index])
    if leftovers == "best":
        return tuple(map(add, runs, best_runs(menu, stock)))
    for index, needs in enumerate(menu.needs):
        count = most_runs(needs, stock)
        runs[index] += count
        stock = after(stock, needs, count)
    return tuple(runs)
