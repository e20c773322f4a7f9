"""A dealer's scenarios as arrays: what each seat first sees, what each purchase pays, and draws in bulk."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from negotiation.envs.encoding import Encoding
from negotiation.envs.table import Table
from negotiation.envs.text import Dealer
from negotiation.game import SEATS, Menu, Setup, Units, turns
from negotiation.game.menu import after
from negotiation.game.scoring import Leftovers


class Pool:
    """A scenario is its place in `scenarios`."""

    def __init__(self, dealer: Dealer, encoding: Encoding) -> None:
        self.scenarios = tuple(dealer.scenarios.values())
        self._rounds = dealer.conditions.rounds
        views = [turns.start(Setup((scenario,), dealer.conditions)).views for scenario in self.scenarios]
        self.openings = np.array(
            [[encoding.encode(pair[seat], seat, Table())["observation"] for pair in views] for seat in SEATS]
        )
        """By seat and scenario, an observation whose budgets and projects are right for any step."""

        purchases = encoding.actions.purchases
        menus = [scenario.menus[seat] for seat in SEATS for scenario in self.scenarios]
        self._payoffs: NDArray[np.float64] = _payoffs(menus, purchases, dealer.conditions.leftovers)
        columns = {units: column for column, units in enumerate(purchases)}
        self._columns = np.array([columns[tuple(units)] for units in encoding.actions.units.tolist()])

        places = {key: place for place, key in enumerate(dealer.scenarios)}
        # Each distinct family is listed once in `_members`; a first scenario knows its own place and its family's.
        starts: dict[tuple[str, ...], int] = {}
        members: list[int] = []
        firsts = []
        for first, family in dealer.families:
            if family not in starts:
                starts[family] = len(members)
                members += [places[key] for key in family]
            firsts.append((starts[family], len(family), family.index(first)))
        self._members: NDArray[np.intp] = np.array(members)
        self._firsts = np.array(firsts).T

    def paid(self, scenarios: NDArray[np.intp], bids: NDArray[np.intp]) -> NDArray[np.float64]:
        """What each seat's bid, an action's number, pays if nothing is overdrawn."""
        rows = np.array([scenarios, scenarios + len(self.scenarios)])
        places: NDArray[np.intp] = rows * self._payoffs.shape[1] + self._columns.take(bids)
        return self._payoffs.take(places)

    def draw(self, games: int, random: np.random.Generator) -> NDArray[np.intp]:
        """A row of each round's scenario for each game, distributed as the dealer's are."""
        start, size, first = self._firsts.take(random.integers(self._firsts.shape[1], size=games), axis=1)
        distinct = min(self._rounds, int(self._firsts[1].max()))
        # Draw each round from those still unused, then step it over the earlier ones: a shuffle that stops early.
        picks = np.vstack([first, random.integers(np.maximum(size - np.arange(1, distinct)[:, None], 1))])
        for earlier in reversed(range(distinct - 1)):
            picks[earlier + 1 :] += picks[earlier + 1 :] >= picks[earlier]
        places: NDArray[np.intp] = start + np.take_along_axis(picks, np.arange(self._rounds)[:, None] % size, axis=0)
        return self._members.take(places.T)


def _payoffs(menus: Sequence[Menu], purchases: Sequence[Units], leftovers: Leftovers) -> NDArray[np.float64]:
    """A row for each menu and a column for each purchase. With a purchase, `purchases` holds all smaller ones."""
    places = {units: place for place, units in enumerate(purchases)}
    # For each recipe, the purchase that one run leaves of each purchase, or -1 if it cannot run.
    left = {
        needs: np.array([places.get(after(units, needs), -1) for units in purchases])
        for needs in {needs for menu in menus for needs in menu.needs}
    }
    tabulate = _best if leftovers == "best" else _listed
    return np.array([tabulate([left[needs] for needs in menu.needs], list(map(float, menu.rewards))) for menu in menus])


def _best(lefts: Sequence[NDArray[np.intp]], rewards: Sequence[float]) -> NDArray[np.float64]:
    paid = np.zeros(len(lefts[0]))
    for left, reward in zip(lefts, rewards, strict=True):
        while (gains := (left >= 0) & (paid[left] + reward > paid)).any():
            paid = np.where(gains, paid[left] + reward, paid)
    return paid


def _listed(lefts: Sequence[NDArray[np.intp]], rewards: Sequence[float]) -> NDArray[np.float64]:
    paid = np.zeros(len(lefts[0]))
    stock = np.arange(len(paid))
    for left, reward in zip(lefts, rewards, strict=True):
        while (runs := left[stock] >= 0).any():
            paid += runs * reward
            stock = np.where(runs, left[stock], stock)
    return paid
