"""The conversation between the coordinator and a worker elsewhere: calls both ways over any channel."""

import asyncio
import pickle
from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple, Protocol

from negotiation.errors import BadInput
from negotiation.match.factory import Factory
from negotiation.match.foreign import describe
from negotiation.match.session import Suspended
from negotiation.runner.worker import Finished, LocalWorker, WorkerLost
from negotiation.store.manifest import Manifest
from negotiation.store.records import Call, Job


class Message(NamedTuple):
    """A call of `method`, or with no method the answer to one: its value, or the exception that it raised."""

    number: int
    method: str | None
    payload: Any


class Channel(Protocol):
    def send(self, message: Message) -> None: ...

    async def receive(self) -> Sequence[Message]:
        """Raises ConnectionError once the other side is gone."""


class Endpoint:
    """Calls the other side's methods, and serves `handler`'s."""

    def __init__(self, channel: Channel, handler: object) -> None:
        self.handler = handler
        self._channel = channel
        self._numbers = count()
        self._waiting: dict[int, asyncio.Future[Any]] = {}
        self._lost = False

    async def call(self, method: str, *arguments: object) -> Any:
        if self._lost:
            raise WorkerLost
        number = next(self._numbers)
        self._waiting[number] = answer = asyncio.get_running_loop().create_future()
        self._channel.send(Message(number, method, arguments))
        return await answer

    async def serve(self) -> None:
        """Until the other side is gone."""
        serving: set[asyncio.Task[None]] = set()
        try:
            while True:
                for message in await self._channel.receive():
                    if message.method:
                        serving.add(task := asyncio.create_task(self._answer(message)))
                        task.add_done_callback(serving.discard)
                    elif not (answer := self._waiting.pop(message.number)).done():
                        (answer.set_exception if isinstance(message.payload, Exception) else answer.set_result)(
                            message.payload
                        )
        except ConnectionError:
            pass
        finally:
            self._lost = True
            for task in serving:
                task.cancel()
            for answer in self._waiting.values():
                if not answer.done():
                    answer.set_exception(WorkerLost())

    async def _answer(self, message: Message) -> None:
        try:
            payload = await getattr(self.handler, str(message.method))(*message.payload)
        except (Suspended, BadInput) as error:
            payload = error
        except Exception as error:
            payload = Suspended(f"Unexpected error in {message.method}: {describe(error)}")
        self._channel.send(Message(message.number, None, payload))


class RemoteWorker(Endpoint):
    """The coordinator's end: a `Worker` that serves the `Gateway`."""

    async def play(self, job: Job, recorded: Sequence[Call]) -> Finished:
        done: Finished = await self.call("play", job, recorded)
        return done


class RemoteGateway(Endpoint):
    """The worker's end: a `Gateway` that serves jobs."""

    def __init__(self, channel: Channel) -> None:
        super().__init__(channel, self)
        self._factory: Factory | None = None

    async def prepare(self, manifest: Manifest, parcels: dict[str, bytes]) -> None:
        self._factory = Factory(manifest, {target: pickle.loads(parcel) for target, parcel in parcels.items()})
        self.handler = LocalWorker(self._factory, self)

    async def work(self) -> None:
        await self.serve()
        if self._factory:
            await self._factory.close()

    async def begin(self, call: Call, tokens: int) -> float | None:
        reserved: float | None = await self.call("begin", call, tokens)
        return reserved

    async def settle(self, call: Call) -> None:
        await self.call("settle", call)

    async def rate(self, agent: str, problem: str | None, sample: str) -> None:
        await self.call("rate", agent, problem, sample)
