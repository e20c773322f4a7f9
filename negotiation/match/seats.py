"""Any kind of agent behind one face, with the journal between it and the game."""

import asyncio
import inspect
import json
import pickle
import sysconfig
import threading
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from negotiation import limits
from negotiation.agents import Agent, Question
from negotiation.agents.human import PersonLeft
from negotiation.agents.llm import LLMAgent, UnusableReply
from negotiation.game import FORFEIT, Menu, Move, Note, Observation, Unusable, derive_seed
from negotiation.game.observations import RULES, bid_is_due, move_for
from negotiation.match.factory import Factory
from negotiation.match.session import Decision, Session, Suspended
from negotiation.models import ChatMessage, Reply, Request, Usage, scrub, secrets
from negotiation.store.records import Key
from negotiation.text import encodable, shorten

MOVE_ATTEMPTS = 3
# How much of an unusable reply stays in the seat's history. The journal has all of it.
_ECHO = 2000
_LIBRARIES = ("<", str(Path(__file__).parents[1]), *map(sysconfig.get_path, ("stdlib", "purelib", "platlib")))


class Place(NamedTuple):
    round: int
    step: int
    seat: int
    purpose: str


class Seat:
    """One instance of an agent. It makes one call at a time."""

    def __init__(self, name: str, factory: Factory, session: Session, seed: int) -> None:
        self.name = name
        self.kind = factory.manifest.agents[name].kind
        self._factory = factory
        self._session = session
        self._seed = seed
        self._agent: Agent | None = None
        if model := factory.manifest.agents[name].model:
            self._agent = LLMAgent(self._complete, factory.templates(name), own_server=bool(model.base_url))
        self._key: Key

    async def move(self, place: Place, view: Observation, menu: Menu, tell: Callable[[Note], Observation]) -> Move:
        """A legal move, or the forfeit after three unusable ones. `tell` gives the seat each reason."""
        for _ in range(MOVE_ATTEMPTS):
            action = None
            try:
                action = await self._call(place, "act", view)
                move = move_for(view, action, menu, must_bid=bid_is_due(view))
            except Unusable as reason:
                sent = reason.reply if isinstance(reason, UnusableReply) else self.as_reply(action)
                sent = shorten(encodable(sent), _ECHO)
                await self.rate(str(reason), sent)
                view = tell(Note(view["seat"], str(reason), RULES, reply=sent))
            else:
                await self.rate(None, "")
                return move
        return FORFEIT

    async def answer(self, place: Place, view: Observation, question: Question) -> str:
        return shorten(str(await self._call(place, "answer", view, question) or ""), limits.MESSAGE_CHARACTERS)

    async def reply(self, place: Place, messages: Sequence[ChatMessage], schema: dict[str, Any] | None = None) -> Reply:
        if self.kind != "model":
            return Reply(str(await self._call(place, "reply", tuple(messages)) or ""))
        self._key = self._session.key(*place)
        return await self._complete(Request(tuple(messages), schema))

    def as_reply(self, action: Any) -> str:
        """An action as the seat's history shows it, with the private field under the name that it was asked for."""
        if isinstance(self._agent, LLMAgent):
            note_field = self._factory.templates(self.name).note_field
            action = {note_field if name == "thinking" else name: value for name, value in action.items()}
        return json.dumps(action, ensure_ascii=False)

    async def rate(self, problem: str | None, sample: str) -> None:
        if self.kind in ("model", "class"):
            await self._session.rate(self.name, problem, sample)

    async def _call(self, place: Place, method: str, *arguments: object) -> Any:
        self._key = self._session.key(*place)
        if self.kind == "model":
            return await getattr(self._agent, method)(*arguments)
        if self.kind == "scripted":
            return getattr(self._ready(), method)(*arguments)
        return await self._session.decide(self._key, self.name, lambda: self._run_foreign(method, arguments))

    async def _complete(self, request: Request) -> Reply:
        model = self._factory.manifest.agents[self.name].model
        assert model is not None
        return await self._session.complete(self._key, self.name, model, self._factory.transport(self.name), request)

    def _ready(self) -> Agent:
        self._agent = self._agent or self._factory.agent_class(self.name)()
        self._agent.random = Random(derive_seed(self._seed, self._key[1:]))
        self._agent.spending = ()
        return self._agent

    async def _run_foreign(self, method: str, arguments: tuple[object, ...]) -> Decision:
        """Run a person's or a user's code on copies, so that it can neither stall other games nor alter this one."""
        value = error = None
        try:
            value = await _in_thread(lambda: getattr(self._ready(), method)(*pickle.loads(pickle.dumps(arguments))))
            value = as_json(await value if inspect.isawaitable(value) else value)
        except PersonLeft:
            raise Suspended("The input ended while it was the person's turn.") from None
        except (Exception, SystemExit, asyncio.CancelledError) as raised:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            value, error = None, f"{self.name}: {describe(raised)}"
        spending = self._agent.spending if self._agent else ()
        if not spending:
            return Decision(value, cost=0.0 if self.kind == "human" else None, error=error)
        usage = Usage(sum(item.input_tokens for item in spending), sum(item.output_tokens for item in spending))
        costs = [item.cost for item in spending if item.cost is not None]
        return Decision(value, usage, sum(costs) if len(costs) == len(spending) else None, error)


def as_json(value: object) -> Any:
    """`value` as the journal will give it back, so that a first run and a resumed one see the same."""
    text = json.dumps(
        value, ensure_ascii=False, default=lambda item: item.item() if hasattr(item, "item") else str(item)
    )
    if len(text) > limits.REPLY_CHARACTERS:
        return f"a value over the limit of {limits.REPLY_CHARACTERS} characters"
    return json.loads(scrub(encodable(text), secrets(), spare_words=True), parse_constant=str)


def describe(error: BaseException) -> str:
    """An exception and where in the user's code it was raised, in one line that holds no key."""
    frames = traceback.extract_tb(error.__traceback__)
    frame = next((frame for frame in reversed(frames) if not frame.filename.startswith(_LIBRARIES)), frames[-1])
    text = scrub(encodable(f"{type(error).__name__}: {error}"), secrets())
    return f"{shorten(text, 500)} ({Path(frame.filename).name}, line {frame.lineno})"


async def _in_thread(function: Callable[[], Any]) -> Any:
    """Like asyncio.to_thread, but a call that never returns cannot keep the process from ending."""
    future: Future[Any] = Future()
    future.set_running_or_notify_cancel()

    def work() -> None:
        try:
            future.set_result(function())
        except BaseException as error:
            # Neither of these can travel through an asyncio future.
            cannot_travel = isinstance(error, StopIteration) or not isinstance(error, Exception)
            future.set_exception(RuntimeError(describe(error)) if cannot_travel else error)

    threading.Thread(target=work, daemon=True).start()
    return await asyncio.wrap_future(future)
