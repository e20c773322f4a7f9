"""One round's explanation, as data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal

import pandas as pd

from negotiation.game import SEATS
from negotiation.review.explain.stages import Ending, Inquiry
from negotiation.review.interview.account import Account
from negotiation.review.interview.task import Moment
from negotiation_analysis.labels.accounts import Cause, Interviewed
from negotiation_analysis.labels.facts import Round
from negotiation_analysis.stats.averages import mean
from negotiation_analysis.stats.differences import difference, holm
from negotiation_analysis.stats.intervals import ALPHA


@dataclass(frozen=True)
class Point:
    """The joint points to expect after `message` messages, with a 95% interval."""

    message: int
    points: float | None
    low: float | None
    high: float | None
    endings: int
    failed: int


@dataclass(frozen=True)
class RepairTrial:
    """What a repair adds to a round, against the control: points with their 95% interval, calls and dollars."""

    repair: str
    gain: float | None
    low: float | None
    high: float | None
    helps: bool
    """The gain is above zero after Holm's correction for the repairs that were tried."""
    calls: float
    cost: float | None
    endings: int
    failed: int
    failed_in_control: int


@dataclass(frozen=True)
class Explanation:
    """Messages are counted from 1.

    Attributes:
        turning_point: The message after which the expected points fell, if fresh endings confirmed that.
        lost_at: "message" with a turning point. Otherwise "start", "bid", or "talk" if the endings cannot place it.
            None until the search has finished.
        beliefs: For each message, both seats' accounts after it.
        repairs: Best first, each tried from `repairs_from` messages on.
        why_not: Why a part is missing.
    """

    game_id: str
    round: int
    lost: float
    optimum: float
    turning_point: int | None
    lost_at: Literal["message", "start", "bid", "talk"] | None
    cause: Cause
    curve: list[Point]
    beliefs: list[tuple[Account | None, Account | None]]
    repairs: list[RepairTrial]
    repairs_from: int
    why_not: str | None
    interviewed: Interviewed = field(repr=False)
    endings: Sequence[Ending] = field(repr=False)

    def __str__(self) -> str:
        from negotiation_analysis.explaining.story import story

        return "\n".join(story(self))


def explanation_of(
    played: Round, inquiry: Inquiry | None, accounts: Mapping[Moment, Account | None], why_not: str | None = None
) -> Explanation:
    record, game = played.record, played.game
    inquiry = inquiry or Inquiry(game, played.number)
    beliefs = [accounts_at(played, messages, accounts) for messages in inquiry.points]
    interviewed = Interviewed(played, beliefs[-1])
    is_settled = bool(inquiry.endings) and inquiry.is_settled
    turning_point = inquiry.turning_point if is_settled else None
    lost_at = "message" if turning_point else _without_a_turning_point(inquiry) if is_settled else None
    start = turning_point - 1 if turning_point else inquiry.points[-1] if lost_at == "bid" else 0
    if inquiry.planned and (inquiry.is_waiting or not is_settled):
        why_not = why_not or "the endings are not all played. Give the same command again to go on"
    return Explanation(
        game_id=game.game_id,
        round=played.number,
        lost=round(record.optimum - record.joint, 9),
        optimum=record.optimum,
        turning_point=turning_point,
        lost_at=lost_at,
        cause=interviewed.cause,
        curve=[_point(inquiry, point, record.optimum) for point in inquiry.points] if inquiry.endings else [],
        beliefs=beliefs[1:],
        repairs=_trials([one for one in inquiry.endings if (one.purpose, one.point) == ("repair", start)], played),
        repairs_from=start,
        why_not=why_not,
        interviewed=interviewed,
        endings=inquiry.endings,
    )


def accounts_at(
    played: Round, messages: int, accounts: Mapping[Moment, Account | None]
) -> tuple[Account | None, Account | None]:
    first, second = (accounts.get(Moment(played.game.game_id, played.number, messages, seat)) for seat in SEATS)
    return first, second


def _point(inquiry: Inquiry, point: int, optimum: float) -> Point:
    """The endings that made a message the suspect overstate its fall, so its two points use the fresh ones alone."""
    here = [ending for ending in inquiry.endings if ending.point == point and ending.purpose != "repair"]
    used = [ending for ending in here if ending.purpose == "confirm"] or here
    found = mean(_table(used), "joint", (0, optimum))
    return Point(point, found.value, found.low, found.high, found.n, len(used) - found.n)


def _without_a_turning_point(inquiry: Inquiry) -> Literal["start", "bid", "talk"] | None:
    """Whether endings win back half of the loss even after the talk, only before it, or never."""
    record, split = inquiry.game.rounds[inquiry.round - 1], inquiry.suspected
    halfway = (1 + record.joint / record.optimum) / 2
    results = list(map(list.__add__, inquiry.results("search"), inquiry.results("confirm")))
    early, late = ([value for found in part for value in found] for part in (results[:split], results[split:]))
    if not (early and late):
        return None
    # The story shows the first point and the last, so they must bear out what it says.
    if min(fmean(late), fmean(results[-1] or late)) >= halfway:
        return "bid"
    return "talk" if max(fmean(early), fmean(results[0] or early)) >= halfway else "start"


def _trials(endings: Sequence[Ending], played: Round) -> list[RepairTrial]:
    control = [ending for ending in endings if not ending.repairs]
    arms = {name: [one for one in endings if name in one.repairs] for one in endings for name in one.repairs}
    if not (control and arms):
        return []
    bounds = (0, played.record.optimum)
    gains = {name: difference(_table(arm), _table(control), "joint", ["ending"], bounds) for name, arm in arms.items()}
    adjusted = holm(pd.Series({name: gain.p for name, gain in gains.items()}, dtype=float))
    trials = [
        RepairTrial(
            repair=name,
            gain=gain.value,
            low=gain.low,
            high=gain.high,
            helps=bool((gain.value or 0) > 0 and adjusted[name] < ALPHA),
            calls=_more([one.calls for one in arms[name]], [one.calls for one in control]) or 0.0,
            cost=_more([one.cost for one in arms[name]], [one.cost for one in control]),
            endings=gain.n,
            failed=gain.failed_first,
            failed_in_control=gain.failed_second,
        )
        for name, gain in gains.items()
    ]
    return sorted(trials, key=lambda one: (not one.helps, one.gain is None, -(one.gain or 0), one.cost or 0, one.calls))


def _more(arm: Sequence[float | None], control: Sequence[float | None]) -> float | None:
    if None in arm or None in control:
        return None
    return round(fmean(value or 0 for value in arm) - fmean(value or 0 for value in control), 9)


def _table(endings: Sequence[Ending]) -> pd.DataFrame:
    games = [ending.game for ending in endings]
    return pd.DataFrame(
        {
            "game_id": [game.game_id for game in games],
            "ending": [game.fork and game.fork.ending for game in games],
            "status": ["failed" if game.error else "finished" for game in games],
            "joint": pd.Series([None if game.error else game.rounds[-1].joint for game in games], dtype=float),
        }
    )
