"""Where jobs are played: in this process, in local processes, or on a Ray cluster."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import NamedTuple

from negotiation.errors import BadInput
from negotiation.match.factory import Factory, users_classes
from negotiation.match.in_play import Watcher
from negotiation.runner.cluster import check_cluster, cluster_channels, portable_classes
from negotiation.runner.coordinator import Coordinator
from negotiation.runner.processes import process_channels
from negotiation.runner.remote import RemoteWorker
from negotiation.runner.worker import LocalWorker, Worker, WorkerLost
from negotiation.store.manifest import Manifest


class Executor(NamedTuple):
    workers: int | None = None
    ray: str | None = None
    watch: Watcher | None = None
    """Called after each move of a game that is played in this process."""

    @property
    def is_remote(self) -> bool:
        return bool(self.ray) or (self.workers or 1) > 1

    def check(self, manifest: Manifest) -> None:
        users_classes(manifest)
        if self.is_remote and manifest.seats_a_person:
            raise BadInput("A person plays at this terminal, so leave out --workers and --ray.")
        if self.ray:
            check_cluster(self.ray)

    @asynccontextmanager
    async def start(self, coordinator: Coordinator) -> AsyncIterator[list[Worker]]:
        manifest = coordinator.manifest
        async with AsyncExitStack() as stack:
            if not self.is_remote:
                factory = Factory(manifest)
                stack.push_async_callback(factory.close)
                yield [LocalWorker(factory, coordinator, self.watch)]
                return
            opened = (
                cluster_channels(self.ray, self.workers, manifest) if self.ray else process_channels(self.workers or 1)
            )
            workers = [RemoteWorker(channel, coordinator) for channel in await stack.enter_async_context(opened)]
            for worker in workers:
                stack.callback(asyncio.create_task(worker.serve()).cancel)
            arguments = manifest, portable_classes(manifest) if self.ray else None
            outcomes = await asyncio.gather(
                *(worker.call("prepare", *arguments) for worker in workers), return_exceptions=True
            )
            for outcome in outcomes:
                if outcome and not isinstance(outcome, WorkerLost):
                    raise BadInput(f"A worker could not start: {outcome}")
            yield list(workers)
