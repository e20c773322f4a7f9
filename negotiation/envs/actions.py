"""Every move of one market as a number, and which numbers are legal when."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from operator import index
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from negotiation.errors import BadInput
from negotiation.game import Menu, Move, Observation, Plan, Units, Unusable
from negotiation.game.observations import Phase
from negotiation.text import listing

MOST_PURCHASES = 10_000

Kind: TypeAlias = Literal["pass", "accept", "claim", "offer", "bid"]
KINDS: tuple[Kind, ...] = ("pass", "accept", "claim", "offer", "bid")
PHASES: tuple[Phase, ...] = ("talk", "bid", "wait", "done")


class Choice(NamedTuple):
    kind: Kind
    units: Units


class Actions:
    """A pass, an acceptance, then a claim, an offer and a bid for each purchase within the supply.

    `kinds[n]` and `units[n]` describe action `n`. The numbers depend on the public market alone.
    """

    def __init__(self, menus: Sequence[Menu]) -> None:
        richer = max(menus, key=lambda menu: menu.budget)
        self.purchases = tuple(islice(_purchases(richer, (0,) * len(richer.supply)), MOST_PURCHASES + 1))
        """All that either seat can buy. The first is the empty purchase."""
        if len(self.purchases) > MOST_PURCHASES:
            raise BadInput(
                f"This market allows more than {MOST_PURCHASES:,} different purchases, the limit for numbered actions. "
                "Lower its supplies, budgets or max_types, or use parallel_env."
            )
        self._choices = [Choice(kind, self.purchases[0]) for kind in KINDS[:2]]
        self._choices += [Choice(kind, units) for kind in KINDS[2:] for units in self.purchases]
        self._numbers = {choice: number for number, choice in enumerate(self._choices)}
        self.kinds = np.array([choice.kind for choice in self._choices])
        self.units = np.array([choice.units for choice in self._choices])
        self.masks = self._masks(menus)
        """Indexed by seat, place in `PHASES`, and whether there is a plan to accept."""
        self.masks_without_lock = self.masks.copy()
        self.masks_without_lock[:, PHASES.index("talk"), :, self.kinds == "bid"] = 0

    def __len__(self) -> int:
        return len(self._choices)

    def number(self, kind: Kind, units: Sequence[int] | None = None) -> int:
        """The number of an action, such as `number("bid", (0, 6, 0))`. Units are in the scenario's order."""
        choice = Choice(kind, self.purchases[0] if units is None else tuple(units))
        if choice not in self._numbers:
            raise BadInput(f"This market has no action {kind!r} with the units {choice.units}.")
        return self._numbers[choice]

    def move(self, action: Any, view: Observation, mask: NDArray[np.int8]) -> Move:
        """What an action does for the seat that sees `view`, with its talk both as a plan and in English."""
        try:
            number = index(action)
        except TypeError:
            raise Unusable(f"an action must be an integer, not {type(action).__name__}") from None
        if not 0 <= number < len(self):
            raise Unusable(f"an action must be between 0 and {len(self) - 1}")
        kind, units = self._choices[number]
        if not mask[number]:
            raise Unusable(f"action {number} ({kind}) is ruled out by the action mask")
        move = _move(kind, units, view["supply"])
        return move if view["rules"]["lock"] else move._replace(ready=kind in ("pass", "accept"))

    def phrases(self, resources: Collection[str]) -> dict[str, Plan | None]:
        """Everything that an action can say, with what it means."""
        return {move.speech: move.plan for move in (_move(*choice, resources) for choice in self._choices)}

    def _masks(self, menus: Sequence[Menu]) -> NDArray[np.int8]:
        masks = np.zeros((2, len(PHASES), 2, len(self)), np.int8)
        affordable = [[menu.can_buy(units) for units in self.purchases] for menu in menus]
        for seat, (talk, bid, wait, done) in enumerate(masks):
            talk[:, self.kinds == "claim"] = affordable[seat]
            talk[:, self.kinds == "offer"] = affordable[1 - seat]
            talk[:, self.kinds == "bid"] = bid[:, self.kinds == "bid"] = affordable[seat]
            talk[1, self.number("accept")] = 1
            # A seat with nothing to do can still pass, because libraries cannot sample from an empty mask.
            talk[:, 0] = wait[:, 0] = done[:, 0] = 1
        return masks


def _purchases(menu: Menu, base: Units, start: int = 0) -> Iterator[Units]:
    """`base`, and every legal purchase that adds resources from `start` on."""
    yield base
    for resource in range(start, len(base)):
        for count in range(1, menu.supply[resource] + 1):
            larger = (*base[:resource], count, *base[resource + 1 :])
            if not menu.can_buy(larger):
                break
            yield from _purchases(menu, larger, resource + 1)


def _move(kind: Kind, units: Units, resources: Collection[str]) -> Move:
    purchase = {name: count for name, count in zip(resources, units, strict=True) if count}
    match kind:
        case "pass":
            return Move()
        case "accept":
            return Move("Agreed, I accept that plan.", plan={"accept": 1})
        case "claim":
            return Move(f"I propose that I buy {listing(purchase)}.", plan={"mine": purchase})
        case "offer":
            return Move(f"I propose that you buy {listing(purchase)}.", plan={"yours": purchase})
        case "bid":
            return Move(bid={"buy": purchase})
