"""Gives each person who arrives the next game that lacks one. Nothing is played, or paid, until a game is full."""

import asyncio
import time
from collections import deque
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from negotiation.agents.specs import BROWSER
from negotiation.game import SEATS
from negotiation.match.session import Suspended
from negotiation.runner.coordinator import Coordinator
from negotiation.runner.lobby import Play
from negotiation.store.folder import RunFolder
from negotiation.store.following import Tail
from negotiation.store.people import PEOPLE, Visit, place_of
from negotiation.store.records import Game, GameRecord
from negotiation.study.estimate import Estimator
from negotiation.study.jobs import jobs
from negotiation.web.play.table import Ending, Person, Table


class _Offer(NamedTuple):
    game: Game
    taken: asyncio.Future[None]


class Seating:
    def __init__(self, folder: Path, coordinator: Coordinator, timeout: float) -> None:
        self.people: dict[str, Person] = {}
        self.games = [job for job in jobs(coordinator.manifest) if isinstance(job, Game) and _seats(job)]
        self._coordinator = coordinator
        self._estimator = Estimator(coordinator.manifest)
        self._timeout = timeout
        self._offers: deque[_Offer] = deque()
        self._queue: dict[str, Person] = {}
        self._seated: dict[str, dict[int, Person]] = {}
        self._vacant = sum(len(_seats(game)) for game in self.games)
        self._wasted_calls = 0
        for _, visit in Tail(folder / PEOPLE, Visit).new():
            self._apply(visit)
        for record in RunFolder(folder).games():
            self._close(record)

    @property
    def has_room(self) -> bool:
        return self._vacant > len(self._ready())

    def join(self, visit: Visit) -> Person:
        self._record(visit)
        person = self.people[str(visit.participants[0])]
        person.last_seen = time.monotonic()
        self.seat_arrivals()
        return person

    def has_waited_enough(self, person: Person) -> bool:
        """Such a person is given the code, and no game unless they ask to wait again."""
        return person.game_id is None and time.monotonic() - person.waiting_since > self._timeout

    def seat_arrivals(self) -> None:
        """In the study's order and in the order of arrival. Whoever has closed the page is passed over."""
        ready = deque(self._ready() if self._offers else ())
        while self._offers and len(ready) >= len(seats := _seats(self._offers[0].game)):
            game, taken = self._offers[0]
            if self._can_be_played(game) and not taken.done():
                names = tuple(ready.popleft().participant if seat in seats else None for seat in SEATS)
                self._record(Visit(event="seated", participants=names, game_id=game.game_id))
            self._release(self._offers[0])

    def withdraw_unplayable(self) -> None:
        """Nobody should be seated with a model whose provider has been given up."""
        for offer in [offer for offer in self._offers if not self._can_be_played(offer.game)]:
            self._release(offer)

    async def host(self, game: Game, play: Play) -> GameRecord:
        if game.game_id not in self._seated:
            await self._offer(game)
        people = self._seated[game.game_id]
        table = Table(game, people, self._timeout, self._note_leaving)
        try:
            record = await play(table.ask, table.watch)
        except Suspended:
            if not self._coordinator.guards.halted:
                for person in people.values():
                    person.end(Ending("stopped"))
            raise
        first, second = (people[seat].participant if seat in people else None for seat in SEATS)
        record = replace(record, participants=(first, second), abandoned=table.abandoned)
        if record.abandoned:
            calls = self._coordinator.recorded.get(game.game_id, ())
            self._wasted_calls += sum(call.agent not in ("", BROWSER) for call in calls)
        self._close(record)
        return record

    async def _offer(self, game: Game) -> None:
        is_again = place_of(game.game_id) != game.game_id
        if is_again and self._wasted_calls >= self._planned_calls > 0:
            self._vacant -= len(_seats(game))
            raise Suspended(
                "Abandoned games have used as many calls as all the planned ones should, so their places were not "
                "offered again. Find out why people leave before you resume."
            )
        offer = _Offer(game, asyncio.Future())
        # An abandoned place was due earlier, so filling it first keeps the study balanced.
        self._offers.insert(0 if is_again else len(self._offers), offer)
        self.seat_arrivals()
        await offer.taken
        if game.game_id not in self._seated:
            self._vacant -= len(_seats(game))
            raise Suspended

    @cached_property
    def _planned_calls(self) -> float:
        typical, _ = self._estimator.loads(self.games)
        return sum(load.calls for load in typical.values())

    def _release(self, offer: _Offer) -> None:
        self._offers.remove(offer)
        if not offer.taken.done():
            offer.taken.set_result(None)

    def _can_be_played(self, game: Game) -> bool:
        return self._coordinator.guards.allows(self._estimator.agents(game))

    def _ready(self) -> list[Person]:
        return [person for person in self._queue.values() if person.is_present and not self.has_waited_enough(person)]

    def _note_leaving(self, person: Person) -> None:
        self._record(Visit(event="left", participants=(person.participant,), game_id=person.game_id))

    def _record(self, visit: Visit) -> None:
        """Raises Suspended, and halts the run, if the line cannot be written."""
        self._coordinator.write(PEOPLE, visit.model_dump_json(exclude_none=True).encode() + b"\n")
        self._apply(visit)

    def _apply(self, visit: Visit) -> None:
        for seat, name in enumerate(visit.participants):
            if name and visit.event == "joined":
                self.people[name] = self._queue[name] = Person(name, visit.key or "")
            elif name and visit.event == "seated":
                # Someone whose first line has been deleted keeps the seat, and no browser can claim it.
                person = self.people.setdefault(name, Person(name, ""))
                self._queue.pop(name, None)
                person.game_id = visit.game_id
                self._seated.setdefault(str(visit.game_id), {})[seat] = person
                self._vacant -= 1
            elif name in self.people:
                self.people[name].left = True

    def _close(self, record: GameRecord) -> None:
        for seat, person in self._seated.pop(record.game_id, {}).items():
            self._vacant += record.abandoned
            if record.abandoned:
                person.end(Ending("timed_out" if person.left else "partner_left"))
            elif record.error:
                person.end(Ending("stopped"))
            else:
                person.end(Ending("finished", round(sum(played.rewards[seat] for played in record.rounds), 4)))


def _seats(game: Game) -> list[int]:
    return [seat for seat in SEATS if game.agents[seat] == BROWSER]
