"""How far an unfinished game has come. A game follows from its journal, so this plays it again and calls nobody."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import fields
from typing import Any, NamedTuple, Self

from negotiation.game import Action, State
from negotiation.match.factory import Factory
from negotiation.match.loop import play_game
from negotiation.match.session import Decision, Session, Suspended
from negotiation.models import Model, Reply, Request, Transport
from negotiation.repairs import REPAIRS, Desk, Repair
from negotiation.store.manifest import Manifest
from negotiation.store.records import Call, Entry, Game, GameRecord, Key, RoundRecord


class SoFar(NamedTuple):
    record: GameRecord
    """With the rounds that are over."""
    talk: list[Entry]
    """Of the round that is being played."""


async def so_far(game: Game, manifest: Manifest, calls: Iterable[Call]) -> SoFar:
    states: list[State] = []
    factory = _Unconnected(manifest)
    with suppress(Suspended), factory.prompts.in_force():
        await play_game(game, factory, _Recorded(game.game_id, calls), lambda _, state: states.append(state))
    state, first = states[-1], game.fork.round if game.fork else 1
    rounds = tuple(
        RoundRecord.of(number, scenario, map(Entry.of, closed.transcript), closed.result, replayed=number < first)
        for number, (closed, scenario) in enumerate(zip(state.closed, state.setup.scenarios, strict=False), 1)
    )
    header = {field.name: getattr(game, field.name) for field in fields(Game)}
    return SoFar(GameRecord(**header, rounds=rounds), list(map(Entry.of, state.transcript)))


class _Recorded(Session):
    """Stops the game at the first call that is not on record."""

    def __init__(self, job: str, calls: Iterable[Call]) -> None:
        super().__init__(job, calls, self)

    async def complete(self, key: Key, agent: str, model: Model, transport: Transport, request: Request) -> Reply:
        if (call := self._recorded.get(key)) and call.reply:
            return call.reply
        raise Suspended

    async def decide(self, key: Key, agent: str, make: Callable[[], Awaitable[Decision]]) -> Any:
        return self._recorded[key].value if key in self._recorded else await super().decide(key, agent, make)

    async def begin(self, call: Call, tokens: int) -> None:
        raise Suspended

    async def settle(self, call: Call) -> None: ...

    async def rate(self, agent: str, problem: str | None, sample: str) -> None: ...


class _StandIn(Repair):
    """For a user's repair, which reading a folder must not import. A hook that is overridden is looked up in the
    journal, and these do nothing where it has no line."""

    async def before_move(self, desk: Desk) -> None: ...

    async def review(self, desk: Desk, action: Action) -> Action:
        return action

    async def after_round(self, desk: Desk) -> None: ...


class _NoTransport:
    async def send(self, request: Request) -> Reply:
        raise Suspended

    def conversation(self) -> Self:
        return self

    async def close(self) -> None: ...


class _Unconnected(Factory):
    def __init__(self, manifest: Manifest) -> None:
        targets = [spec.code for spec in manifest.agents.values() if spec.code]
        targets += [spec.name for spec in manifest.repairs.values() if spec.name not in REPAIRS]
        super().__init__(manifest, dict.fromkeys(targets, _StandIn), lambda model: _NoTransport())
