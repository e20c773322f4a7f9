"""Where jobs are played: in this process, in local processes, or on a Ray cluster."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import NamedTuple

import cloudpickle

from negotiation.agents.plugins import is_local
from negotiation.errors import BadInput
from negotiation.match.factory import Factory, users_code
from negotiation.match.in_play import Watcher
from negotiation.runner.cluster import check_cluster, cluster_channels, portable_code
from negotiation.runner.coordinator import Coordinator
from negotiation.runner.lobby import Lobby
from negotiation.runner.processes import process_channels
from negotiation.runner.remote import RemoteWorker
from negotiation.runner.worker import LocalWorker, Worker, WorkerLost
from negotiation.store.manifest import Manifest


class Executor(NamedTuple):
    workers: int | None = None
    ray: str | None = None
    watch: Watcher | None = None
    """Called after each move of a game that is played in this process."""
    lobby: Lobby | None = None

    @property
    def is_remote(self) -> bool:
        return bool(self.ray) or (self.workers or 1) > 1

    def check(self, manifest: Manifest) -> None:
        users_code(manifest)
        if self.is_remote and manifest.seats_a_person:
            raise BadInput("A person plays at this terminal, so leave out --workers and --ray.")
        if self.is_remote and self.lobby:
            raise BadInput("People play on this process's server, so leave out --workers and --ray.")
        if self.ray:
            check_cluster(self.ray)
        if self.is_remote:
            self._parcels(manifest)

    def _parcels(self, manifest: Manifest) -> dict[str, bytes]:
        """By target, the user's code that the workers cannot import."""
        parcels = {}
        for target, code in (portable_code(manifest) if self.ray else users_code(manifest)).items():
            try:
                if self.ray or is_local(target):
                    parcels[target] = cloudpickle.dumps(code)
            except Exception as error:
                raise BadInput(
                    f"{target} cannot be sent to other processes: {error}. Leave out --workers and --ray, or make "
                    "that object inside the function. For --workers, it can also move to a module of its own."
                ) from None
        return parcels

    @asynccontextmanager
    async def start(self, coordinator: Coordinator) -> AsyncIterator[list[Worker]]:
        manifest = coordinator.manifest
        async with AsyncExitStack() as stack:
            if not self.is_remote:
                factory = Factory(manifest)
                stack.push_async_callback(factory.close)
                if self.lobby:
                    await stack.enter_async_context(self.lobby.open(coordinator))
                yield [LocalWorker(factory, coordinator, self.watch, self.lobby)]
                return
            opened = (
                cluster_channels(self.ray, self.workers, manifest) if self.ray else process_channels(self.workers or 1)
            )
            workers = [RemoteWorker(channel, coordinator) for channel in await stack.enter_async_context(opened)]
            for worker in workers:
                stack.callback(asyncio.create_task(worker.serve()).cancel)
            arguments = manifest, self._parcels(manifest)
            outcomes = await asyncio.gather(
                *(worker.call("prepare", *arguments) for worker in workers), return_exceptions=True
            )
            for outcome in outcomes:
                if outcome and not isinstance(outcome, WorkerLost):
                    raise BadInput(f"A worker could not start: {outcome}")
            yield list(workers)
