"""Play whatever a run folder still lacks. Starting, extending and resuming are all this."""

import asyncio
import signal
import time
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from negotiation.agents import AgentsFile
from negotiation.errors import BadInput
from negotiation.models import check_ready, require_keys
from negotiation.runner.coordinator import Coordinator
from negotiation.runner.executors import Executor
from negotiation.runner.scheduler import Scheduler
from negotiation.runner.signals import handling
from negotiation.store.folder import MANIFEST, RunFolder
from negotiation.store.journal import Journal, check_vacant
from negotiation.store.manifest import Manifest
from negotiation.store.records import Call, GameRecord, TaskRecord, job_id
from negotiation.store.tally import Spend
from negotiation.study.continuing import extended, resumed
from negotiation.study.jobs import jobs

_TICK = 0.25
_SYNC_SECONDS = 1.0
_PATIENCE_AFTER_INTERRUPT = 15.0


class Status(NamedTuple):
    planned: int
    finished: int
    failed: int
    """Of those that finished since this start."""
    spend: Spend
    in_flight: int
    interrupted: bool
    reasons: list[str]
    last_failure: Call | None = None
    capped: bool = False


class Order(NamedTuple):
    """A run to start or extend in `path`, or with no `manifest` the one to resume there."""

    path: Path
    manifest: Manifest | None
    agents_file: AgentsFile
    max_cost: float | None = None
    concurrency: int | None = None
    retry_failed: bool = False

    def resolve(self) -> Manifest:
        """The manifest that the folder would then have. This reads, and writes nothing."""
        if self.manifest and not (self.path / MANIFEST).exists():
            check_vacant(self.path)
            manifest = self.manifest
        else:
            old = RunFolder(self.path).manifest
            if self.manifest:
                manifest = extended(old, self.manifest, self.path, self.agents_file)
            else:
                manifest = resumed(old, self.path, self.agents_file)
        return manifest.changed(
            max_cost=manifest.max_cost if self.max_cost is None else self.max_cost,
            concurrency=1 if manifest.seats_a_person else self.concurrency or manifest.concurrency,
        )


def finished_jobs(path: Path, retry_failed: bool = False) -> set[str]:
    if not (path / MANIFEST).exists():
        return set()
    folder = RunFolder(path)
    records = chain[GameRecord | TaskRecord](folder.games(), folder.tasks())
    return {job_id(record) for record in records if not (retry_failed and record.error)}


def run(order: Order, executor: Executor, report: Callable[[Status], None] = lambda status: None) -> Status:
    """All that can be refused is refused before the folder is touched."""
    manifest = order.resolve()
    _check_payable(manifest)
    executor.check(manifest)
    with Journal(order.path) as journal:
        # Another process may have written here between that look and the lock.
        manifest, finished = order.resolve(), finished_jobs(order.path, order.retry_failed)
        recorded = RunFolder(order.path).calls() if (order.path / MANIFEST).exists() else ()
        coordinator = Coordinator(manifest, recorded, journal, finished)
        try:
            if order.retry_failed:
                journal.drop_failed()
            journal.begin(manifest)
        except OSError as error:
            if not (order.path / MANIFEST).exists():
                raise BadInput(f"Cannot write to {order.path}: {error.strerror}.") from None
            coordinator.halt(f"Cannot write to {order.path}: {error.strerror}.")
        return asyncio.run(_drive(coordinator, journal, finished, executor, report))


def _check_payable(manifest: Manifest) -> None:
    for name, model in manifest.models.items():
        if manifest.max_cost is not None and not model.prices:
            raise BadInput(
                f"{name} ({model.model}) has no known price, so --max-cost cannot hold. "
                "Give it `prices: {input: …, output: …}` in agents.yaml, in dollars per million tokens."
            )
    # This needs no slow import, so a missing key is named at once.
    require_keys(manifest.models)
    for name, model in manifest.models.items():
        check_ready(model, name)


async def _drive(
    coordinator: Coordinator, journal: Journal, finished: set[str], executor: Executor, report: Callable[[Status], None]
) -> Status:
    manifest, guards = coordinator.manifest, coordinator.guards
    deadlines: list[float] = []

    def interrupt() -> None:
        deadlines.append(0.0 if deadlines else time.monotonic() + _PATIENCE_AFTER_INTERRUPT)
        coordinator.halt("")

    def status() -> Status:
        planned, done = manifest.planned_games + manifest.planned_tasks, len(finished) + scheduler.finished
        in_flight = sum(manifest.agents[flight.call.agent].kind != "human" for flight in coordinator.flights.values())
        return Status(
            planned,
            done,
            scheduler.failed,
            coordinator.tally.total,
            in_flight,
            bool(deadlines),
            guards.reasons,
            coordinator.last_failure,
            coordinator.capped,
        )

    def worth_waiting() -> bool:
        """After a halt, the calls in flight are paid for, so their replies are awaited."""
        return not guards.halted or (status().in_flight > 0 and (not deadlines or time.monotonic() < deadlines[-1]))

    async with executor.start(coordinator) as workers:
        scheduler = Scheduler(
            lambda: (job for job in jobs(manifest) if job_id(job) not in finished), coordinator, workers
        )
        if finished and manifest.max_cost is not None:
            scheduler.budget.recall(RunFolder(journal.path))
        syncing = asyncio.create_task(_keep_syncing(journal, coordinator))
        loop = asyncio.get_running_loop()
        with handling([signal.SIGINT, signal.SIGTERM], lambda *_: loop.call_soon_threadsafe(interrupt)):
            report(status())
            scheduler.advance()
            while scheduler.tasks and worth_waiting():
                await scheduler.idle.wait(_TICK)
                # The first replies may have shown that more games fit under the cap.
                scheduler.advance()
                report(status())
            left = [syncing, *scheduler.tasks]
            for task in left:
                task.cancel()
            await asyncio.gather(*left, return_exceptions=True)
    return status()


async def _keep_syncing(journal: Journal, coordinator: Coordinator) -> None:
    try:
        while True:
            await asyncio.sleep(_SYNC_SECONDS)
            await asyncio.to_thread(journal.sync)
    except OSError as error:
        coordinator.halt(f"Cannot write to {journal.path}: {error.strerror}.")
