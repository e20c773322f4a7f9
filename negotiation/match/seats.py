"""Any kind of agent behind one face, with the journal between it and the game."""

import asyncio
import inspect
import json
import pickle
from collections.abc import Awaitable, Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from negotiation import limits
from negotiation.agents import Agent, Question
from negotiation.agents.base import BEING_CALLED
from negotiation.agents.human import PersonLeft
from negotiation.agents.llm import LLMAgent, UnusableReply
from negotiation.agents.specs import BROWSER
from negotiation.game import FORFEIT, Menu, Move, Note, Observation, Unusable, derive_seed
from negotiation.game.observations import RULES, bid_is_due, move_for
from negotiation.match.factory import Factory
from negotiation.match.foreign import describe, in_thread, in_users_loop
from negotiation.match.session import Decision, Session, Suspended
from negotiation.models import ChatMessage, Reply, Request, Usage, scrub, secrets
from negotiation.store.records import Key
from negotiation.text import encodable, shorten

MOVE_ATTEMPTS = 3
# How much of an unusable reply stays in the seat's history. The journal has all of it.
_ECHO = 2000


class Place(NamedTuple):
    round: int
    step: int
    seat: int
    purpose: str


class Seat:
    """One instance of an agent. It makes one call at a time."""

    def __init__(self, name: str, factory: Factory, session: Session, seed: int) -> None:
        self.name = name
        self._spec = spec = factory.manifest.agents[name]
        self._factory = factory
        self._session = session
        self._seed = seed
        self._agent: Agent | None = None
        self._conversation = factory.transport(name).conversation() if spec.model else None
        self._chatter: LLMAgent | None = None
        if spec.chats:
            own_server = bool(spec.model and spec.model.base_url)
            self._chatter = LLMAgent(self._complete, factory.templates(name), own_server)
        self._key: Key
        self._is_move = False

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
        if not self._chatter:
            return Reply(str(await self._call(place, "reply", tuple(messages)) or ""))
        self._key, self._is_move = self._session.key(*place), False
        return await self._complete(Request(tuple(messages), schema))

    def as_reply(self, action: Any) -> str:
        """An action as the seat's history shows it, with the private field under the name that it was asked for."""
        if self._chatter:
            note_field = self._factory.templates(self.name).note_field
            action = {note_field if name == "thinking" else name: value for name, value in action.items()}
        return json.dumps(action, ensure_ascii=False)

    async def rate(self, problem: str | None, sample: str) -> None:
        if self._spec.is_called:
            await self._session.rate(self.name, problem, sample)

    async def _call(self, place: Place, method: str, *arguments: object) -> Any:
        self._key, self._is_move = self._session.key(*place), method == "act"
        if self._chatter:
            return await getattr(self._chatter, method)(*arguments)
        if self._spec.kind == "scripted":
            return getattr(self._ready(), method)(*arguments)
        if (self.name, self._spec.kind) == (BROWSER, "human"):
            return await self._session.ask_person(self._key, self.name, *arguments)
        return await self._decide(method, *arguments)

    async def _complete(self, request: Request) -> Reply:
        if not (model := self._spec.model):
            return Reply(await self._decide("reply", request.messages))
        # A private question is asked on a branch, which the seat must not remember.
        transport = self._conversation if self._is_move and self._conversation else self._factory.transport(self.name)
        return await self._session.complete(self._key, self.name, model, transport, request)

    async def _decide(self, method: str, *arguments: object) -> Any:
        return await self._session.decide(self._key, self.name, lambda: self._run_foreign(method, arguments))

    def _ready(self) -> Agent:
        self._agent = self._agent or self._factory.agent(self.name)
        self._agent.random = Random(derive_seed(self._seed, self._key[1:]))
        self._agent.spending = ()
        return self._agent

    async def _run_foreign(self, method: str, arguments: tuple[object, ...]) -> Decision:
        """Run a person's or a user's code on copies, so that it cannot alter the game."""

        def begin() -> Any:
            BEING_CALLED.set(agent := self._ready())
            return getattr(agent, method)(*pickle.loads(pickle.dumps(arguments)))

        async def finish(awaitable: Awaitable[Any]) -> Any:
            BEING_CALLED.set(self._agent)
            return await awaitable

        value = error = None
        try:
            if inspect.isawaitable(value := await in_thread(begin)):
                value = await (in_users_loop(finish(value)) if self._spec.code else value)
            value = as_json(value)
        except PersonLeft:
            raise Suspended("The input ended while it was the person's turn.") from None
        except (Exception, SystemExit, asyncio.CancelledError) as raised:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            value, error = None, f"{self.name}: {describe(raised)}"
        spending = self._agent.spending if self._agent else ()
        if not spending:
            return Decision(value, cost=None if self._spec.is_called else 0.0, error=error)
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
