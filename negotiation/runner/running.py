"""Play whatever a run folder still lacks. Starting, extending and resuming are all this."""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple

from negotiation.errors import BadInput
from negotiation.models import check_ready, require_keys
from negotiation.runner.coordinator import Coordinator
from negotiation.runner.executors import Executor
from negotiation.runner.order import Order, pending_jobs
from negotiation.runner.scheduler import Scheduler
from negotiation.runner.signals import run_to_end
from negotiation.store.folder import RunFolder
from negotiation.store.journal import Journal
from negotiation.store.manifest import Manifest
from negotiation.store.records import Call
from negotiation.store.tally import Spend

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
    warnings: tuple[str, ...] = ()


def run(order: Order, executor: Executor, report: Callable[[Status], None] = lambda status: None) -> Status:
    """All that can be refused is refused before the folder is touched."""
    _check_payable(order.manifest)
    executor.check(order.manifest)
    with Journal(order.path) as journal:
        order.check_current()
        finished, recorded = order.finished(), RunFolder(order.path).calls() if order.found else ()
        coordinator = Coordinator(order.manifest, recorded, journal, finished)
        coordinator.tally.total.cost += order.spent_on_judging()
        try:
            if order.retry_failed:
                journal.drop_failed()
            journal.begin(order.manifest)
        except OSError as error:
            if not order.found:
                raise BadInput(f"Cannot write to {order.path}: {error.strerror}.") from None
            coordinator.halt(f"Cannot write to {order.path}: {error.strerror}.")
        deadlines: list[float] = []

        def interrupt() -> None:
            deadlines.append(0.0 if deadlines else time.monotonic() + _PATIENCE_AFTER_INTERRUPT)
            coordinator.interrupted = True
            coordinator.halt("")

        return run_to_end(_drive(coordinator, journal, finished, executor, report, deadlines), interrupt)


def _check_payable(manifest: Manifest) -> None:
    judge = manifest.judge
    models = manifest.models | ({judge.name: judge.spec.model} if judge and judge.spec.model else {})
    for name, model in models.items():
        if manifest.max_cost is not None and not (model.prices or manifest.agents[name].reports_own_cost):
            raise BadInput(
                f"{name} ({model.model}) has no known price, so --max-cost cannot hold. "
                "Give it `prices: {input: …, output: …}` in agents.yaml, in dollars per million tokens."
            )
    # This needs no slow import, so a missing key is named at once.
    require_keys(models)
    for name, model in models.items():
        check_ready(model, name)


async def _drive(
    coordinator: Coordinator,
    journal: Journal,
    finished: set[str],
    executor: Executor,
    report: Callable[[Status], None],
    deadlines: list[float],
) -> Status:
    """Each Ctrl-C adds to `deadlines` the time until which calls in flight are awaited."""
    manifest, guards = coordinator.manifest, coordinator.guards

    def status() -> Status:
        planned, done = manifest.planned_games + manifest.planned_tasks, len(finished) + scheduler.finished
        in_flight = sum(manifest.agents[flight.call.agent].kind != "human" for flight in coordinator.flights.values())
        return Status(
            planned,
            done,
            scheduler.failed,
            coordinator.tally.total,
            in_flight,
            coordinator.interrupted,
            guards.reasons,
            coordinator.last_failure,
            coordinator.capped,
            tuple(guards.warnings),
        )

    def worth_waiting() -> bool:
        """After a halt, the calls in flight are paid for, so their replies are awaited."""
        return not guards.halted or (status().in_flight > 0 and (not deadlines or time.monotonic() < deadlines[-1]))

    abandoned = (
        {game.game_id for game in RunFolder(journal.path).games() if game.abandoned} if executor.lobby else set()
    )
    async with executor.start(coordinator) as workers:
        scheduler = Scheduler(lambda: pending_jobs(manifest, finished, abandoned), coordinator, workers)
        if finished and manifest.max_cost is not None:
            scheduler.budget.recall(RunFolder(journal.path))
        syncing = asyncio.create_task(_keep_syncing(journal, coordinator))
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
