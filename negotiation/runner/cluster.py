"""Workers on a Ray cluster. They get all that they need through Ray, and touch no shared file."""

import asyncio
import os
import socket
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib import metadata
from typing import Any
from urllib.parse import urlsplit

import cloudpickle

from negotiation.agents.plugins import is_local, modules_of
from negotiation.agents.sources import is_installed, source_files
from negotiation.errors import BadInput
from negotiation.match.factory import users_code
from negotiation.models import key_variable
from negotiation.runner.remote import Channel, Message, RemoteGateway
from negotiation.store.manifest import Manifest

_START_SECONDS = 120
_CLOUD_PREFIXES = {"bedrock": "AWS_", "vertex_ai": "VERTEX"}


class _Mailbox:
    """The actor, and the channel of the worker inside it."""

    def __init__(self, environment: dict[str, str]) -> None:
        os.environ.update(environment)
        self._inbox: asyncio.Queue[Message] = asyncio.Queue()
        self._outbox: asyncio.Queue[Message] = asyncio.Queue()

    async def start(self) -> str:
        self._work = asyncio.create_task(RemoteGateway(self).work())
        return metadata.version("negotiate")

    async def put(self, message: Message) -> None:
        self._inbox.put_nowait(message)

    async def take(self) -> list[Message]:
        return [await self._outbox.get(), *(self._outbox.get_nowait() for _ in range(self._outbox.qsize()))]

    def send(self, message: Message) -> None:
        self._outbox.put_nowait(message)

    async def receive(self) -> Sequence[Message]:
        return [await self._inbox.get()]


class _ActorChannel:
    def __init__(self, actor: Any) -> None:
        self._actor = actor

    def send(self, message: Message) -> None:
        self._actor.put.remote(message)

    async def receive(self) -> Sequence[Message]:
        try:
            messages: list[Message] = await self._actor.take.remote()
        except _ray().exceptions.RayError:
            raise ConnectionError from None
        return messages


def check_cluster(address: str) -> None:
    """Ray itself tries a dead address for many minutes."""
    _ray()
    if address == "auto":
        return
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        if not parts.hostname or not parts.port:
            raise ValueError("write it as HOST:PORT, ray://HOST:PORT or auto")
        socket.create_connection((parts.hostname, parts.port), timeout=10).close()
    except (OSError, ValueError) as error:
        raise BadInput(f"No Ray cluster answers at {address}: {error}.") from None


def portable_code(manifest: Manifest) -> dict[str, Any]:
    """The user's classes and functions, marked to travel with their modules' code."""
    code = users_code(manifest)
    modules = [module for target in code if not is_local(target) for module in modules_of(target)]
    for name, file in source_files(modules).items():
        if name in sys.modules and not is_installed(file):
            cloudpickle.register_pickle_by_value(sys.modules[name])
    return code


@asynccontextmanager
async def cluster_channels(address: str, count: int | None, manifest: Manifest) -> AsyncIterator[Sequence[Channel]]:
    """One actor for each free CPU of the cluster, or `count` of them."""
    ray = _ray()
    try:
        ray.init(address=address, logging_level="ERROR", log_to_driver=False)
    except (ConnectionError, RuntimeError, ValueError) as error:
        raise BadInput(f"Cannot join the Ray cluster at {address}: {error}") from None
    try:
        actor_class = ray.remote(num_cpus=1, scheduling_strategy="SPREAD")(_Mailbox)
        count = count or int(ray.available_resources().get("CPU", 1))
        actors = [actor_class.remote(_environment(manifest)) for _ in range(count)]
        starts = [asyncio.ensure_future(actor.start.remote()) for actor in actors]
        await asyncio.wait(starts, timeout=_START_SECONDS)
        version = metadata.version("negotiate")
        ready = [
            a
            for a, start in zip(actors, starts, strict=True)
            if start.done() and not start.exception() and start.result() == version
        ]
        if not ready:
            raise BadInput(
                f"No worker started on {address}. Each node needs a free CPU and negotiate {version} installed."
            )
        yield [_ActorChannel(actor) for actor in ready]
    finally:
        ray.shutdown()


def _environment(manifest: Manifest) -> dict[str, str]:
    """The keys and addresses of this run's models alone. They go to the actors, not into Ray's job record."""
    models = manifest.models.values()
    named = {key_variable(model) for model in models}
    prefixes = tuple(_CLOUD_PREFIXES.get(m.provider, f"{m.provider.upper()}_") for m in models if not m.base_url)
    return {name: value for name, value in os.environ.items() if name in named or name.startswith(prefixes)}


def _ray() -> Any:
    try:
        import ray
    except ImportError:
        raise BadInput('--ray needs Ray. Install it with: pip install "ray>=2.50"') from None
    return ray
