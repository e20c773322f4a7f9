"""A round's interviews and endings as data for the transcript browser. assets/explained.js reads these fields."""

from collections.abc import Callable
from typing import Any, get_args

from negotiation.review.explain.stages import Ending
from negotiation.review.interview.account import Account
from negotiation.store.records import Entry, Purpose
from negotiation.text import listing, printable
from negotiation_analysis.explaining import Explanation
from negotiation_analysis.labels.accounts import differences

_DEALS = {True: "Sees a deal", False: "Sees no deal", None: "Is unsure of a deal"}


def beliefs(pair: tuple[Account | None, Account | None]) -> list[list[Any]]:
    """For each seat, pieces of text. One in a list of its own is a quantity that the partner sees differently."""
    first, second = pair
    return [_belief(first, second), _belief(second, first)]


def explained(found: Explanation, describe: Callable[[Entry], dict[str, Any]]) -> dict[str, Any]:
    order = get_args(Purpose)
    endings = sorted(found.endings, key=lambda one: (order.index(one.purpose), one.repairs, -(one.efficiency or 0)))
    return {
        "turningPoint": found.turning_point,
        "beliefs": list(map(beliefs, found.beliefs)),
        "curve": [
            vars(point) | {"endings": [_ending(one, describe) for one in endings if one.point == point.message]}
            for point in found.curve
        ],
    }


def _belief(own: Account | None, partners: Account | None) -> list[Any]:
    if own is None:
        return ["No account on record."]
    mine, theirs = _pieces(own.mine, differences(own, partners)), _pieces(own.theirs, differences(partners, own))
    return [f"{_DEALS[own.agreed]}. Promised: ", *mine, ". Expects: ", *theirs, "."]


def _pieces(purchase: dict[str, int] | None, differing: list[str] | None) -> list[Any]:
    if not purchase:
        text = "doesn’t know" if purchase is None else "no quantity"
        return [[text] if differing else text]
    shown = purchase | {name: 0 for name in differing or () if name not in purchase}
    texts = {name: printable(f"{units or 'no'} {name}") for name, units in shown.items()}
    return [part for name, text in texts.items() for part in (", ", [text] if name in (differing or ()) else text)][1:]


def _ending(ending: Ending, describe: Callable[[Entry], dict[str, Any]]) -> dict[str, Any]:
    group = printable(" + ".join(ending.repairs)) or {"repair": "control"}.get(ending.purpose, ending.purpose)
    if ending.game.error:
        return {
            "group": group,
            "outcome": "invalid",
            "score": "failed",
            "entries": [],
            "result": printable(ending.game.error),
        }
    played = ending.game.rounds[-1]
    kept = [0, *(index for index, entry in enumerate(played.transcript, 1) if entry.kind == "message")][ending.point]
    bought = " against ".join(map(listing, played.purchases))
    return {
        "group": group,
        "outcome": played.outcome,
        "score": f"{played.outcome}, {played.joint:g} points",
        "entries": list(map(describe, played.transcript[kept:])),
        "result": printable(f"They bought {bought}: {played.outcome}, {played.joint:g} of {played.optimum:g} points."),
    }
