"""One job's way to the outside world. What is on record is replayed; all else is recorded before it is used."""

import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple, Protocol

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, wait_random_exponential

from negotiation.agents import Question
from negotiation.game import Observation, digest
from negotiation.models import PASSING, Model, ProviderError, Reply, Request, Transport, Usage
from negotiation.models.truncation import TruncationWatch
from negotiation.store.failures import CAUSES
from negotiation.store.records import Call, Key
from negotiation.text import shorten

REQUEST_ATTEMPTS = 8
REFUSAL_ATTEMPTS = 3
_A_MINUTE = 60
_BACKOFF = wait_random_exponential(multiplier=0.5, max=30)


class Suspended(Exception):
    """The job cannot go on now, and stays unfinished. `gave_up_on` is the agent whose retries ran out."""

    def __init__(self, reason: str = "", gave_up_on: str | None = None) -> None:
        super().__init__(reason, gave_up_on)
        self.reason = reason
        self.gave_up_on = gave_up_on


class Failed(Exception):
    """The job can never finish. It is recorded with this cause, and never scored."""

    def __init__(self, cause: str, refusal: str | None = None) -> None:
        super().__init__(cause)
        self.refusal = refusal


class Decision(NamedTuple):
    """What a person's or a user's code gave, as JSON. One that ended in an `error` may still have cost money."""

    value: Any
    usage: Usage | None = None
    cost: float | None = None
    error: str | None = None


class AskPerson(Protocol):
    async def __call__(self, key: Key, view: Observation, question: Question | None = None) -> Any:
        """A legal action from the person in the key's seat, or their answer. Raises Failed if they have left."""


class Gateway(Protocol):
    """The run's one journal, limits and cap, wherever the job is played. Each method may raise Suspended."""

    async def begin(self, call: Call, tokens: int) -> float | None:
        """Wait until the call may be made, and return the dollars reserved for it."""

    async def settle(self, call: Call) -> None: ...

    async def rate(self, agent: str, problem: str | None, sample: str) -> None: ...


class Session:
    def __init__(
        self,
        job: str,
        recorded: Iterable[Call],
        gateway: Gateway,
        inherited: bool = False,
        people: AskPerson | None = None,
    ) -> None:
        """`inherited` says that another version began the run, which may have read the same replies otherwise."""
        self.job = job
        self._inherited = inherited
        self._people = people
        self._truncation = TruncationWatch()
        self._recorded = {call.key: call for call in recorded}
        self._gateway = gateway
        self._attempts: Counter[tuple[int, int, int, str]] = Counter()

    def key(self, round_number: int, step: int, seat: int, purpose: str) -> Key:
        """The next key at this place."""
        place = round_number, step, seat, purpose
        self._attempts[place] += 1
        return Key(self.job, *place, self._attempts[place])

    async def complete(self, key: Key, agent: str, model: Model, transport: Transport, request: Request) -> Reply:
        asked = digest(request)
        if (recorded := self._recall(key, asked)) and recorded.reply:
            return recorded.reply
        sent = Call("sent", *key, agent, request=asked, reserved=model.worst_cost(request))
        refusals = 0
        while True:
            retrying = AsyncRetrying(retry=retry_if_exception(_is_passing), wait=_BACKOFF, stop=_enough, reraise=True)
            try:
                reply: Reply = await retrying(self._send, sent, model, transport, request)
                return reply
            except ProviderError as error:
                if _is_passing(error):
                    attempts = retrying.statistics["attempt_number"]
                    raise Suspended(f"{model.provider} failed {attempts} times in a row: {error}", agent) from None
                if error.fault != "refused":
                    raise Failed(f"{agent}: {CAUSES.get(error.fault, CAUSES['rejected']).words}: {error}") from None
                # A refusal is no move, so the seat is told nothing and the same request is sent again.
                if (refusals := refusals + 1) == REFUSAL_ATTEMPTS:
                    raise Failed(f"{agent}: {error}", error.category) from None

    async def decide(self, key: Key, agent: str, make: Callable[[], Awaitable[Decision]]) -> Any:
        """The value that `make` gives, or the one that it gave before. A repair's decision has no `agent`."""
        if recorded := self._recall(key, ""):
            return recorded.value
        reserved = await self._gateway.begin(Call("sent", *key, agent), 0) if agent else None
        made = await make()
        settled = Call("error" if made.error else "decision", *key, agent, reserved=reserved, **made._asdict())
        await self._gateway.settle(settled)
        if made.error:
            raise Failed(made.error)
        return made.value

    async def ask_person(self, key: Key, agent: str, *asked: Any) -> Any:
        """`asked` is the seat's view, and any question."""

        async def make() -> Decision:
            assert self._people is not None
            return Decision(await self._people(key, *asked), cost=0.0)

        return await self.decide(key, agent, make)

    async def rate(self, agent: str, problem: str | None, sample: str) -> None:
        await self._gateway.rate(agent, problem, sample)

    def _recall(self, key: Key, asked: str) -> Call | None:
        recorded = self._recorded.get(key)
        if recorded is None or recorded.request == asked:
            return recorded
        # A user's repair, named module:Class, may ask something else when it is run again after being cut short.
        if ":" in key.purpose:
            return None
        if self._inherited:
            self._recorded.clear()
            return None
        raise Suspended(
            f"{key.job} no longer leads to the request on record in round {key.round}. "
            "Resume it with the version of negotiate that began the run."
        )

    async def _send(self, sent: Call, model: Model, transport: Transport, request: Request) -> Reply:
        characters = sum(len(message["content"]) for message in request.messages)
        reserved = await self._gateway.begin(sent, characters // 4)
        started, clock = round(time.time(), 3), time.monotonic()

        async def settle(usage: Usage | None, cost: float | None, **outcome: Any) -> None:
            outcome |= {"time": started, "seconds": round(time.monotonic() - clock, 3)}
            await self._gateway.settle(replace(sent, reserved=reserved, usage=usage, cost=cost, **outcome))

        kept = None
        try:
            reply = await transport.send(request)
            kept = replace(reply, usage=None)
            if reply.category:
                raise _refusal(reply)
        except ProviderError as error:
            cost = model.cost(error.usage) if error.usage or error.maybe_billed else 0.0
            fault = {"fault": error.fault, "error": str(error), "retry_after": error.retry_after}
            await settle(error.usage, cost, event="error", reply=kept, **fault)
            raise
        chat, counted = (sent.seat, sent.purpose), reply.usage.input_tokens if reply.usage else 0
        # A remote agent writes its own prompts, so its counts say nothing of ours.
        is_cut = bool(counted) and model.transport != "a2a" and self._truncation.seems_cut(chat, characters, counted)
        await settle(reply.usage, model.cost(reply.usage), event="reply", reply=kept, prompt_cut=is_cut)
        return reply


def _refusal(reply: Reply) -> ProviderError:
    message = f"the provider refused ({reply.category}). {shorten(' '.join(reply.refusal.split()), 300)}".strip()
    return ProviderError("refused", message, maybe_billed=True, usage=reply.usage, category=reply.category)


def _is_passing(error: BaseException) -> bool:
    return isinstance(error, ProviderError) and error.fault in PASSING


def _enough(state: RetryCallState) -> bool:
    """A rate limit that names no wait gets up to twice the attempts, so that the minute can pass."""
    error = state.outcome and state.outcome.exception()
    is_limit = isinstance(error, ProviderError) and error.fault == "rate_limit" and error.retry_after is None
    return state.attempt_number >= REQUEST_ATTEMPTS * (2 if is_limit and state.idle_for < _A_MINUTE else 1)
