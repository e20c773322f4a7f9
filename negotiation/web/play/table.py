"""One game's people: what each is being asked, how long they have, and what happens when one of them leaves."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from negotiation.agents import Question
from negotiation.game import Action, Observation, State, digest
from negotiation.game.observations import ResultEvent
from negotiation.match.session import Failed
from negotiation.runner.throttle import Signal
from negotiation.store.records import Game, Key

ABANDONED = "a participant left: no move came in time"
EXTENSIONS = 2
# A page opens its next request at once, so a longer gap means that it has been closed.
_GAP_SECONDS = 1.0


class Ending(NamedTuple):
    """`stopped` is through no fault of the people: the game failed, or the run can go no further."""

    kind: Literal["finished", "partner_left", "timed_out", "stopped"]
    points: float | None = None


@dataclass(eq=False)
class Ask:
    """A move, or with a `question` an answer, that the game is waiting for."""

    key: Key
    question: Question | None
    deadline: float
    extensions: int = EXTENSIONS
    reply: asyncio.Future[Any] = field(default_factory=asyncio.Future)

    @property
    def name(self) -> str:
        """The same after a restart, so that a page that stayed open can still answer, and none can answer twice."""
        return digest(self.key[1:])


@dataclass(eq=False)
class Chair:
    """A person's seat in a game. It holds nothing but what that seat may know."""

    game: Game
    view: Observation | None = None
    round: int = 1
    """Of the game. A fresh seat's view is always of round 1."""
    thread: str = ""
    results: list[ResultEvent] = field(default_factory=list)
    ask: Ask | None = None
    sent: Action | None = None
    """A move that has been made, and that the view does not show yet."""
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    """The repair `threads` asks a seat in several conversations at once, and a person takes them one by one."""


@dataclass(eq=False)
class Person:
    participant: str
    key: str
    game_id: str | None = None
    left: bool = False
    chair: Chair | None = None
    ending: Ending | None = None
    told: bool = False
    """The ending has been sent to the page."""
    pages_sent: int = 0
    """Lets the page tell which of two responses is the later."""
    waiting_since: float = field(default_factory=time.monotonic)
    listening: int = 0
    """Requests that are open, waiting for a change."""
    last_seen: float = float("-inf")
    changed: Signal = field(default_factory=Signal)

    @property
    def is_present(self) -> bool:
        return bool(self.listening) or time.monotonic() - self.last_seen < _GAP_SECONDS

    def end(self, ending: Ending) -> None:
        self.ending = ending
        self.changed.notify()


class Table:
    def __init__(
        self, game: Game, people: dict[int, Person], timeout: float, on_leaving: Callable[[Person], None]
    ) -> None:
        """`people` are by seat."""
        self._people = people
        self._timeout = timeout
        self._on_leaving = on_leaving
        self._chairs = {seat: Chair(game) for seat in people}
        self.abandoned = False
        for seat, person in people.items():
            person.chair, person.ending = self._chairs[seat], None

    def watch(self, game: Game, state: State) -> None:
        """A `Watcher`."""
        for seat, chair in self._chairs.items():
            chair.view, chair.round, chair.thread, chair.sent = state.views[seat], state.round, "", None
            chair.results = [result for closed in state.closed if (result := closed.views[seat]["previous"])]
            self._people[seat].changed.notify()

    async def ask(self, key: Key, view: Observation, question: Question | None = None) -> Any:
        """An `AskPerson`."""
        person, chair = self._people[key.seat], self._chairs[key.seat]
        async with chair.turn:
            self._check_nobody_left()
            chair.view, chair.round, chair.sent = view, key.round, None
            chair.thread = key.purpose.partition("/")[0] if key.purpose.startswith("thread-") else ""
            chair.ask = ask = Ask(key, question, time.monotonic() + self._timeout)
            person.changed.notify()
            try:
                while not ask.reply.done() and (seconds := ask.deadline - time.monotonic()) > 0:
                    await asyncio.wait([ask.reply], timeout=seconds)
            finally:
                chair.ask = None
            if not ask.reply.done():
                self._give_up()
                self._on_leaving(person)
            if not ask.reply.done() or ask.reply.cancelled():
                self.abandoned = True
                raise Failed(ABANDONED)
            return ask.reply.result()

    def _check_nobody_left(self) -> None:
        if any(person.left for person in self._people.values()):
            self.abandoned = True
            raise Failed(ABANDONED)

    def _give_up(self) -> None:
        """Release a partner who is being asked too, unless their own time has run out as well."""
        for chair in self._chairs.values():
            if chair.ask and chair.ask.deadline > time.monotonic() + 0.1:
                chair.ask.reply.cancel()
