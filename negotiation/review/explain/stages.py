"""Which endings of a round to play next: a survey, a narrowing, a confirmation, and then the repairs.

Each stage follows from the endings on record alone, so a stopped search goes on as an unbroken one would.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple, Self

from negotiation.review.explain.turning_point import is_confirmed, suspect
from negotiation.store.manifest import Endings, ForkPoint
from negotiation.store.records import GameRecord, Purpose
from negotiation.store.tally import Spend

LEAST_CALLS, CALLS_A_MESSAGE = 300, 50
_CALLS_A_REPAIR, _FEWEST_A_REPAIR, _MOST_A_REPAIR = 100, 10, 40
_MOST_SURVEYING = 10
_FEWEST_CONFIRMING, _ENOUGH_CONFIRMING, _MOST_CONFIRMING = 4, 10, 16
_SURVEY_SHARE, _NARROWING_SHARE = 0.25, 0.1
_SURE, _UNPROMISING = 0.98, 0.8


class Ending(NamedTuple):
    purpose: Purpose
    point: int
    repairs: tuple[str, ...]
    game: GameRecord
    calls: int
    """Those that it took, or for scripted seats would have."""
    cost: float | None

    @classmethod
    def of(cls, game: GameRecord, original: GameRecord, spend: Spend) -> Self:
        assert game.fork and game.fork.purpose
        played = game.rounds[game.fork.round - 1 :]
        moves = sum(entry.kind != "note" for record in played for entry in record.transcript) - game.fork.messages
        added = tuple(text for text in game.repairs if text not in original.repairs)
        return cls(game.fork.purpose, game.fork.messages, added, game, max(moves, spend.calls), spend.known_cost)

    @property
    def efficiency(self) -> float | None:
        """None if it failed."""
        return None if self.game.error else self.game.rounds[-1].joint / self.game.rounds[-1].optimum


class Inquiry(NamedTuple):
    """One round, and its endings so far. `games` is the endings to spend on each point, on average."""

    game: GameRecord
    round: int
    endings: Sequence[Ending] = ()
    games: int | None = None
    planned: int = 0

    @property
    def is_waiting(self) -> bool:
        """Some of the endings that were planned are not on record yet."""
        return len(self.endings) < self.planned

    @property
    def is_settled(self) -> bool:
        """The search is over, so `turning_point` is final."""
        has_trials = any(ending.purpose == "repair" for ending in self.endings)
        return has_trials or not (self.is_waiting or next_search(self))

    @property
    def points(self) -> range:
        return range(len(self.game.rounds[self.round - 1].messages) + 1)

    def place(self, point: int) -> ForkPoint:
        """After the last message both seats bid afresh. A kept lock would blame its words for its bid."""
        return ForkPoint(
            game_id=self.game.game_id, round=self.round, messages=point, at_bid=0 < point == self.points[-1]
        )

    def most_calls(self, point: int) -> int:
        """For one ending in which every reply can be used: the messages that are left, and two bids."""
        conditions = self.game.conditions
        return 2 + (2 * conditions.turns - point if point < self.points[-1] else 0)

    def usual_calls(self, point: int) -> float:
        return fmean([ending.calls for ending in self.endings if ending.point == point] or [self.most_calls(point)])

    @property
    def budget(self) -> int:
        """Calls for the search. The interviews, two after each message, come out of the same allowance."""
        if self.games:
            return self.games * sum(map(self.most_calls, self.points))
        return max(LEAST_CALLS, CALLS_A_MESSAGE * self.points[-1]) - 2 * self.points[-1]

    def results(self, purpose: Purpose) -> list[list[float]]:
        found: list[list[float]] = [[] for _ in self.points]
        for ending in self.endings:
            if ending.purpose == purpose and ending.efficiency is not None:
                found[ending.point].append(ending.efficiency)
        return found

    @property
    def suspected(self) -> int | None:
        """The message that is being confirmed, or has been."""
        return max((ending.point for ending in self.endings if ending.purpose == "confirm"), default=None)

    @property
    def turning_point(self) -> int | None:
        """An ending that failed counts against the fall, so that failures cannot make one."""
        if (message := self.suspected) is None:
            return None
        sides: tuple[list[float], list[float]] = [], []
        for ending in (ending for ending in self.endings if ending.purpose == "confirm"):
            is_after = ending.point == message
            sides[is_after].append(float(is_after) if ending.efficiency is None else ending.efficiency)
        return message if is_confirmed(*sides) else None

    def batch(self, purpose: Purpose, point: int, count: int, repairs: tuple[str, ...] = ()) -> Endings:
        """`count` more endings of one kind."""
        first = sum(
            (ending.purpose, ending.point, ending.repairs) == (purpose, point, repairs) for ending in self.endings
        )
        return Endings(purpose=purpose, point=self.place(point), repairs=repairs, first=first, count=count)


def next_search(inquiry: Inquiry) -> list[Endings]:
    """Nothing once the turning point is settled. No stage can pass the budget, unless that is too small for a test."""
    if not inquiry.endings:
        return survey(inquiry)
    left = inquiry.budget - sum(ending.calls for ending in inquiry.endings if ending.purpose != "repair")
    if inquiry.suspected is not None:
        return _confirmation(inquiry, inquiry.suspected, left)
    message, weight, level, dispute = suspect(inquiry.results("search"))
    if message is None:
        return []
    spare = left - _ENOUGH_CONFIRMING * (inquiry.usual_calls(message - 1) + inquiry.usual_calls(message))
    is_open = weight < _SURE or level > _UNPROMISING
    if is_open and (more := _narrowing(inquiry, dispute, min(spare, _NARROWING_SHARE * inquiry.budget))):
        return more
    return [] if level > _UNPROMISING else _confirmation(inquiry, message, left)


def survey(inquiry: Inquiry) -> list[Endings]:
    """Each point gets a like share of the calls, and so more endings where they are cheap."""
    calls = _SURVEY_SHARE * inquiry.budget / len(inquiry.points)
    counts = (min(max(2, round(calls / inquiry.most_calls(point))), _MOST_SURVEYING) for point in inquiry.points)
    return [inquiry.batch("search", point, count) for point, count in enumerate(counts)]


def likely_endings(inquiry: Inquiry, repairs: Sequence[str]) -> list[Endings]:
    """For a dry run: what is left of the budget spent evenly, and the repairs from the middle of the talk."""
    left = inquiry.budget - sum(ending.calls for ending in inquiry.endings)
    each = min(left // sum(map(inquiry.most_calls, inquiry.points)), inquiry.games or _MOST_CONFIRMING)
    search = [inquiry.batch("search", point, each) for point in inquiry.points if each > 0]
    return search + next_trials(inquiry, inquiry.points[-1] // 2, repairs)


def next_trials(inquiry: Inquiry, point: int, repairs: Sequence[str]) -> list[Endings]:
    """Each repair and their one control, up to their number of endings."""
    arms = [(), *((repair,) for repair in repairs)] if repairs else []
    wanted = inquiry.games or min(max(_FEWEST_A_REPAIR, _CALLS_A_REPAIR // inquiry.most_calls(point)), _MOST_A_REPAIR)
    firsts = {arm: inquiry.batch("repair", point, 0, arm).first for arm in arms}
    return [inquiry.batch("repair", point, wanted - first, arm) for arm, first in firsts.items() if first < wanted]


def _narrowing(inquiry: Inquiry, dispute: Sequence[float], calls: float) -> list[Endings]:
    """Endings where the rival accounts differ most for their price."""
    added: Counter[int] = Counter()
    while True:
        point = max(inquiry.points, key=lambda k: dispute[k] / inquiry.most_calls(k) / (1 + added[k]))
        if (calls := calls - inquiry.most_calls(point)) < 0:
            return [inquiry.batch("search", point, count) for point, count in sorted(added.items())]
        added[point] += 1


def _confirmation(inquiry: Inquiry, message: int, calls: int) -> list[Endings]:
    """How many are played depends on the calls that are left, and never on how the earlier ones came out."""
    done = inquiry.batch("confirm", message, 0).first
    affordable = calls // (inquiry.most_calls(message - 1) + inquiry.most_calls(message))
    count = max(_FEWEST_CONFIRMING - done, min(affordable, max(_MOST_CONFIRMING, 2 * (inquiry.games or 0)) - done))
    return [inquiry.batch("confirm", point, count) for point in (message - 1, message) if count > 0]
