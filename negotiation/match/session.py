"""One job's way to the outside world. What is on record is replayed; all else is recorded before it is used."""

import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple, Protocol

from tenacity import AsyncRetrying, retry_if_exception, stop_after_attempt, wait_random_exponential

from negotiation.game import digest
from negotiation.models import Model, ProviderError, Reply, Request, Transport, Usage
from negotiation.store.records import Call, Key

REQUEST_ATTEMPTS = 8
_BACKOFF = wait_random_exponential(multiplier=0.5, max=30)


class Suspended(Exception):
    """The job cannot go on now, and stays unfinished. `gave_up_on` is the agent whose retries ran out."""

    def __init__(self, reason: str = "", gave_up_on: str | None = None) -> None:
        super().__init__(reason, gave_up_on)
        self.reason = reason
        self.gave_up_on = gave_up_on


class Failed(Exception):
    """The job can never finish. It is recorded with this cause, and never scored."""


class Decision(NamedTuple):
    """What a person's or a user's code gave, as JSON. One that ended in an `error` may still have cost money."""

    value: Any
    usage: Usage | None = None
    cost: float | None = None
    error: str | None = None


class Gateway(Protocol):
    """The run's one journal, limits and cap, wherever the job is played. Each method may raise Suspended."""

    async def begin(self, call: Call, tokens: int) -> float | None:
        """Wait until the call may be made, and return the dollars reserved for it."""

    async def settle(self, call: Call) -> None: ...

    async def rate(self, agent: str, problem: str | None, sample: str) -> None: ...


class Session:
    def __init__(self, job: str, recorded: Iterable[Call], gateway: Gateway) -> None:
        self.job = job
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
        retrying = AsyncRetrying(
            retry=retry_if_exception(_is_passing),
            wait=_BACKOFF,
            stop=stop_after_attempt(REQUEST_ATTEMPTS),
            reraise=True,
        )
        try:
            reply: Reply = await retrying(self._send, sent, model, transport, request)
        except ProviderError as error:
            if _is_passing(error):
                raise Suspended(f"{model.provider} failed {REQUEST_ATTEMPTS} times in a row: {error}", agent) from None
            cause = "the chat outgrew the model's context" if error.fault == "context" else "a request was refused"
            raise Failed(f"{agent}: {cause}: {error}") from None
        return reply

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

    async def rate(self, agent: str, problem: str | None, sample: str) -> None:
        await self._gateway.rate(agent, problem, sample)

    def _recall(self, key: Key, asked: str) -> Call | None:
        recorded = self._recorded.get(key)
        if recorded is None or recorded.request == asked:
            return recorded
        # A user's repair, named module:Class, may ask something else when it is run again after being cut short.
        if ":" in key.purpose:
            return None
        raise Suspended(
            f"{key.job} no longer leads to the request on record in round {key.round}. "
            "Resume it with the version of negotiate that began the run."
        )

    async def _send(self, sent: Call, model: Model, transport: Transport, request: Request) -> Reply:
        await self._gateway.begin(sent, sum(len(message["content"]) for message in request.messages) // 4)
        started, clock = round(time.time(), 3), time.monotonic()
        outcome: dict[str, Any]
        failure = None
        try:
            reply = await transport.send(request)
            cost = model.cost(reply.usage)
            outcome = {"event": "reply", "reply": replace(reply, usage=None), "usage": reply.usage, "cost": cost}
        except ProviderError as error:
            failure = error
            outcome = {"event": "error", "fault": error.fault, "error": str(error), "retry_after": error.retry_after}
            outcome["cost"] = None if error.maybe_billed else 0.0
        await self._gateway.settle(replace(sent, time=started, seconds=round(time.monotonic() - clock, 3), **outcome))
        if failure:
            raise failure
        return reply


def _is_passing(error: BaseException) -> bool:
    return isinstance(error, ProviderError) and error.fault in ("transient", "rate_limit")
