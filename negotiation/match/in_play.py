"""A game in progress: its env, who sits where, and its repairs."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from copy import copy
from typing import NamedTuple, Self, TypeAlias, TypeVar

from negotiation.agents.replies import read_prose
from negotiation.envs import PLAYERS, NegotiationEnv
from negotiation.game import SEATS, Move, Note, Observation, State, Unusable, derive_seed, digest, draw_drops
from negotiation.match.factory import Factory
from negotiation.match.seats import Place, Seat
from negotiation.match.session import Session
from negotiation.models import ChatMessage
from negotiation.repairs import Repair
from negotiation.store.records import Game

T = TypeVar("T")
NO_SEAT = -1
Watcher: TypeAlias = Callable[[Game, State], None]


class Applied(NamedTuple):
    """A repair in a game. `text` is as the user wrote it, with its value and seat."""

    text: str
    name: str
    repair: Repair
    seats: list[int]


class Match:
    def __init__(
        self, env: NegotiationEnv, game: Game, factory: Factory, session: Session, watch: Watcher | None
    ) -> None:
        self.env = env
        self.game = game
        self.factory = factory
        self.session = session
        self.seats = [Seat(name, factory, session, game.seed) for name in game.seated]
        specs = {text: factory.manifest.repairs[text] for text in game.repairs}
        self.repairs = [
            Applied(text, spec.name, factory.repair(text), spec.seats(game.agents)) for text, spec in specs.items()
        ]
        self.waiting: tuple[Note, ...] = ()
        """Notes on a message that has yet to be played."""
        self._watch = watch
        self._label = ""
        self._consulted: dict[str, asyncio.Future[str]] = {}

    @property
    def state(self) -> State:
        return self.env.game

    def show(self) -> None:
        if self._watch:
            self._watch(self.game, self.state)

    def reseat(self, seat: int) -> None:
        self.seats[seat] = Seat(self.game.seated[seat], self.factory, self.session, self.game.seed)

    def branch(self, label: str = "") -> Self:
        """A match on a copy of the env. With a label it has agents, keys for its calls, and drops of its own."""
        twin = copy(self)
        twin.env, twin._watch = self.env.copy(), None
        if label:
            twin._label, twin.seats = f"{label}/", list(self.seats)
            for seat in SEATS:
                twin.reseat(seat)
            drops = draw_drops(self.game.conditions, derive_seed(self.game.seed, label))
            twin.env.game = self.state._replace(setup=self.state.setup._replace(drops=drops))
        return twin

    def adopt(self, branch: Self) -> None:
        """Go on from where a branch stands."""
        self.env.game = branch.state._replace(setup=self.state.setup)

    def place(self, seat: int, purpose: str, closing: bool = False) -> Place:
        """Where a call made now belongs. With `closing`, that is after the bids of the round just ended."""
        number = len(self.state.closed) + (not closing)
        view = (self.state.closed[-1] if closing else self.state).views[0]
        return Place(number, len(view["talk"]) + closing, seat, self._label + purpose)

    def tell(self, note: Note) -> Observation:
        if note.effect == "follow_message":
            self.waiting += (note,)
        else:
            self.env.tell(note)
        return self.state.views[note.seat]

    def play(self, moves: Mapping[int, Move]) -> None:
        self.env.step({PLAYERS[seat]: move for seat, move in moves.items()})
        for note in self.waiting:
            # A note on a dropped message would tell the listener that there was one, and perhaps what it said.
            if note.seat in moves or not self.state.messages[-1].move.dropped:
                self.env.tell(note)
        self.waiting = ()
        self.show()

    async def move(self, seat: int, purpose: str) -> Move:
        view, menu = self.state.views[seat], self.state.scenario.menus[seat]
        return await self.seats[seat].move(self.place(seat, purpose), view, menu, self.tell)

    async def consult(self, agent: str, messages: Sequence[ChatMessage], purpose: str, round_number: int) -> str:
        """Keyed by what is asked rather than by who asks, since either seat may be the first to."""
        asked = f"{purpose}/{digest(round_number, agent, list(messages))}"

        async def ask() -> str:
            third = Seat(agent, self.factory, self.session, self.game.seed)
            try:
                return read_prose(await third.reply(Place(round_number, 0, NO_SEAT, asked), messages))
            except Unusable:
                return ""

        if asked not in self._consulted:
            self._consulted[asked] = asyncio.ensure_future(ask())
        return await self._consulted[asked]


async def together(work: Iterable[Awaitable[T]]) -> list[T]:
    """Run side by side. If one fails the others still finish, so that what they pay for is journalled."""
    results = []
    for result in await asyncio.gather(*work, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
        results.append(result)
    return results
