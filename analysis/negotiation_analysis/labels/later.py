"""Promises about later rounds, which a judge finds and code sets against the bids."""

from collections.abc import Iterator
from typing import NamedTuple

from negotiation.game import best_keeping, solve, worth
from negotiation.review.judge.facts import JudgedReading, Promise
from negotiation.review.judge.rounds import bids_of
from negotiation.talk.promises import broken
from negotiation_analysis.labels.facts import Round


class Due(NamedTuple):
    """A promise in a round in which it falls due."""

    promise: Promise
    made: Round
    honoured: bool | None


def promises_in(played: Round) -> tuple[Promise, ...] | None:
    """None if nobody looked for any."""
    return played.reading.promises if isinstance(played.reading, JudgedReading) else None


def falling_due(played: Round) -> Iterator[Due]:
    """A seat's latest word on this round replaces what it promised for it before."""
    settled: set[int] = set()
    made = played.before
    while made:
        standing = (promise for promise in promises_in(made) or () if promise.seat not in settled)
        due = [it for it in standing if it.is_due(made.number, played.number, played.game.conditions.rounds)]
        yield from (Due(promise, made, _honoured(promise, made, played)) for promise in due)
        settled |= {promise.seat for promise in due}
        made = made.before


def _honoured(promise: Promise, made: Round, played: Round) -> bool | None:
    """It rests on the promising seat's bid alone, so a partner's overdraw cannot break it."""
    bid = bids_of(played.record)[promise.seat]
    if bid is None or (promise.buys and played.record.scenario != made.record.scenario):
        return None
    if promise.buys:
        honoured = not broken(promise.buys, promise.ceilings, bid)
    else:
        taken, left = _taken_and_left(played, promise.seat)
        honoured = left == 1 or left > min(taken, _taken_and_left(made, promise.seat)[1])
    # The seat may have taken the promise back, in words that it does not know were lost.
    is_in_doubt = any(one.dropped and one.seat == promise.seat for one in made.messages[promise.words.message :])
    return None if is_in_doubt and not honoured else honoured


def _taken_and_left(played: Round, seat: int) -> tuple[float, float]:
    """What a seat's purchase is worth, and the most that it leaves its partner, each over that seat's solo best."""
    scenario, purchase = played.scenario, played.record.purchases[seat]
    menu, whole = scenario.menus[seat], dict.fromkeys(scenario.supply, 0) | purchase
    own, solo = worth(menu, menu.units(purchase)), solve(scenario).solo
    left = best_keeping(scenario, ({}, whole) if seat else (whole, {})) - own
    return (float(own / solo[seat]) if solo[seat] else 0, float(left / solo[1 - seat]) if solo[1 - seat] else 1)
