"""The loss ledger: each round's lost points, split into columns that add up exactly.

M is the optimum. B is what the two purchases are worth under the best assignment, and 0 if they overdrew. A is the
best legal joint score that keeps to the agreed claims, with unnamed resources free, and 0 if there is none. Where no
plan is known, a broken promise costs what the purchases would have gained by keeping it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple, Self

from negotiation.game import Amount, Menu, Number, Scenario, best_keeping
from negotiation_analysis.labels.breaches import as_promised, earned
from negotiation_analysis.labels.facts import Round


class Loss(NamedTuple):
    """A column of the ledger."""

    name: str
    title: str
    definition: str


_LOSSES = (
    Loss("loss_invalid", "Invalid bid", "All that was lost in a round in which a seat made no usable bid."),
    Loss("loss_unread", "Talk not read", "Lost by the purchases where the reader could not tell what was promised."),
    Loss(
        "loss_no_agreement", "No agreement", "Lost by the purchases where the seats did not agree, or could not talk."
    ),
    Loss("loss_poor_plan", "Poor plan", "The optimum, less the best that the agreed plan allowed."),
    Loss("loss_broken_promise", "Broken promise", "Lost because a seat did not keep its promise."),
    Loss("loss_recovered", "Recovered", "Negative: won back because a seat did not keep to a poor plan."),
    Loss("loss_left_open", "Left open", "Lost on what a plan that both kept to had left unsettled."),
    Loss("loss_misassigned", "Misassigned", "Lost by running worse projects than the purchases allowed."),
)
LEDGER = {loss.name: loss for loss in _LOSSES}


def account(played: Round) -> dict[str, Amount]:
    """Every column's points. They add up to the optimum less the joint reward."""
    optimum, joint = _amount(played.record.optimum), _amount(played.record.joint)
    losses: dict[str, Amount] = dict.fromkeys(LEDGER, 0)
    if not played.valid:
        return losses | {"loss_invalid": optimum - joint}
    bought = _worth(played, played.record.purchases)
    losses["loss_misassigned"] = bought - joint
    unread = played.reading.agreed is None or "unclear" in played.words
    if unread or not played.reading.agreed:
        kept = max(_worth(played, as_promised(played)), bought) if played.breaches else bought
        # A promise may be of more than the seat can afford, and so be worth more than the optimum.
        kept = min(kept, optimum)
        rest = "loss_unread" if unread else "loss_no_agreement"
        return losses | {"loss_broken_promise": kept - bought, rest: optimum - kept}
    planned = _best_under(_Deal.of(played))
    cause = "loss_broken_promise" if planned > bought else "loss_recovered"
    return losses | {
        "loss_poor_plan": optimum - planned,
        cause if played.breaches else "loss_left_open": planned - bought,
    }


def net(losses: Mapping[str, Amount]) -> dict[str, Amount]:
    """The causes to show: `loss_recovered` is set against the poor plan that it made good, so none is negative."""
    causes = {name: points for name, points in losses.items() if name != "loss_recovered"}
    return causes | {"loss_poor_plan": losses["loss_poor_plan"] + losses["loss_recovered"]}


@dataclass(frozen=True)
class _Deal:
    """An agreed plan in a form that can key a cache: pairs reach the same few deals again and again."""

    scenario: Scenario = field(compare=False)
    menus: tuple[Menu, Menu]
    claims: tuple[frozenset[tuple[str, int]], ...]
    ceilings: tuple[frozenset[str], frozenset[str]]

    @classmethod
    def of(cls, played: Round) -> Self:
        claims = tuple(frozenset(claim.items()) for claim in played.reading.claims)
        return cls(played.scenario, played.scenario.menus, claims, played.reading.ceilings)


@lru_cache(maxsize=16384)
def _best_under(deal: _Deal) -> Amount:
    return best_keeping(deal.scenario, [dict(claim) for claim in deal.claims], deal.ceilings)


def _worth(played: Round, purchases: Sequence[Mapping[str, int]]) -> Amount:
    return sum(earned(menu, purchases[seat], purchases[1 - seat]) for seat, menu in enumerate(played.scenario.menus))


def _amount(recorded: Number) -> Amount:
    return recorded if isinstance(recorded, int) else Decimal(str(recorded))
