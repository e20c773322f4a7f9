"""Play one job, in whichever process it has landed."""

import json
from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import partial
from random import Random
from typing import Any, NamedTuple, Protocol

from pydantic_core import to_json

from negotiation.agents import Question
from negotiation.agents.specs import BROWSER
from negotiation.game import Move, Note, Observation, State, derive_seed, digest, turns
from negotiation.match.factory import Factory
from negotiation.match.foreign import describe
from negotiation.match.in_play import Watcher
from negotiation.match.loop import play_game
from negotiation.match.seats import Place, Seat
from negotiation.match.session import Failed, Gateway, Session, Suspended
from negotiation.models import ChatMessage, Reply
from negotiation.review import TASK_KINDS
from negotiation.runner.lobby import Lobby
from negotiation.store.folder import GAMES, TASKS, to_line
from negotiation.store.records import Call, Game, GameRecord, Job, Task, TaskRecord, job_id


class Finished(NamedTuple):
    file: str
    line: bytes
    failed: bool
    abandoned: bool = False


class WorkerLost(Exception):
    """The process or machine that was playing the job is gone."""


class Worker(Protocol):
    async def play(self, job: Job, recorded: Sequence[Call]) -> Finished:
        """Raises Suspended if the job must wait, and WorkerLost if another worker should take it."""


class LocalWorker:
    """A `Worker` in this process."""

    def __init__(
        self, factory: Factory, gateway: Gateway, watch: Watcher | None = None, lobby: Lobby | None = None
    ) -> None:
        self._factory = factory
        self._gateway = gateway
        self._watch = watch
        self._lobby = lobby

    async def play(self, job: Job, recorded: Sequence[Call]) -> Finished:
        session = partial(Session, job_id(job), recorded, self._gateway, self._factory.prompts.are_inherited)
        try:
            with self._factory.prompts.in_force():
                if isinstance(job, Game):
                    game = await self._play_game(job, session)
                    return Finished(GAMES, to_line(game), bool(game.error), game.abandoned)
                task = await self._run_task(job, session())
                return Finished(TASKS, to_line(task), bool(task.error))
        except Suspended:
            raise
        except Exception as error:
            # A fault of ours must cost neither the other jobs nor this one's journal.
            raise Suspended(f"{job_id(job)} met an unexpected error: {describe(error)}") from None

    async def _play_game(self, game: Game, session: Callable[..., Session]) -> GameRecord:
        if self._lobby and BROWSER in game.agents:
            return await self._lobby.host(game, lambda ask, watch: play_game(game, self._factory, session(ask), watch))
        return await play_game(game, self._factory, session(), self._watch)

    async def _run_task(self, task: Task, session: Session) -> TaskRecord:
        header = {field.name: getattr(task, field.name) for field in fields(Task)}
        seed = derive_seed(self._factory.manifest.seed, task.probe, task.trial)
        try:
            result = await TASK_KINDS[task.probe].run(task.trial, _Solver(task.agent, self._factory, session, seed))
        except Failed as cause:
            return TaskRecord(**header, error=str(cause), refusal=cause.refusal)
        result = json.loads(to_json(result, inf_nan_mode="null"))
        return TaskRecord(**header, result=result, checksum=digest(result))


class _Solver:
    """A `negotiation.review.interview.task.Witness`, and so a probe's `Solver`."""

    def __init__(self, name: str, factory: Factory, session: Session, seed: int) -> None:
        self._seat = partial(Seat, name, factory, session, seed)
        self._other = partial(_Solver, factory=factory, session=session, seed=seed)
        self.manifest = factory.manifest
        self.name = name
        self.kind: str = factory.manifest.agents[name].kind
        self.random = Random(seed)

    async def reply(
        self, messages: Sequence[ChatMessage], schema: dict[str, Any] | None = None, purpose: str = "solve"
    ) -> Reply:
        return await self._seat().reply(Place(0, 0, 0, purpose), messages, schema)

    async def move(self, state: State, seat: int) -> Move:
        def tell(note: Note) -> Observation:
            nonlocal state
            state = turns.tell(state, note)
            return state.views[seat]

        return await self._seat().move(Place(1, 0, seat, "move"), state.views[seat], state.scenario.menus[seat], tell)

    async def answer(self, view: Observation, question: Question) -> str:
        return await self._seat().answer(Place(view["round"], 0, view["seat"], question.kind), view, question)

    async def rate(self, problem: str | None, reply: Reply) -> None:
        await self._seat().rate(problem, reply.text)

    def other(self, name: str) -> "_Solver":
        return self._other(name)
