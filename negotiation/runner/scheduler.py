"""Decide which job starts when, and on which worker."""

import asyncio
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from negotiation import limits
from negotiation.agents.specs import BROWSER
from negotiation.match.session import Suspended
from negotiation.runner.budget import Budget
from negotiation.runner.coordinator import Coordinator
from negotiation.runner.throttle import Signal
from negotiation.runner.worker import Worker, WorkerLost
from negotiation.store.people import next_take
from negotiation.store.records import Game, Job, job_id
from negotiation.study.estimate import Estimator

_SCRIPTED_A_WORKER = 64


@dataclass(eq=False)
class _Lane:
    """The jobs that use one set of providers. Each lane has its own games in flight, so none holds up another."""

    width: int
    waiting: deque[Job] = field(default_factory=deque)
    running: int = 0


class Scheduler:
    def __init__(self, pending: Callable[[], Iterator[Job]], coordinator: Coordinator, workers: list[Worker]) -> None:
        self.finished = self.failed = 0
        self.tasks: set[asyncio.Task[None]] = set()
        self.idle = Signal()
        self._jobs = pending()
        self._ahead = deque(islice(self._jobs, 1))
        """The study's next job, after any games that replace abandoned ones."""
        self._coordinator = coordinator
        self._manifest = coordinator.manifest
        self._loads = Counter(dict.fromkeys(workers, 0))
        self._estimator = Estimator(self._manifest)
        self._lanes: defaultdict[frozenset[str], _Lane] = defaultdict(lambda: _Lane(self._manifest.concurrency))
        if len(workers) > 1:
            # Scripted games call nobody, so only the workers limit them.
            self._lanes[frozenset()] = _Lane(_SCRIPTED_A_WORKER * len(workers))
        self._homes: dict[str, Worker] = {}
        self._providers = {name: model.provider for name, model in self._manifest.models.items()}
        self._providers |= {name: name for name, spec in self._manifest.agents.items() if spec.code}
        self._providers |= {BROWSER: BROWSER} if self._manifest.seats_browsers else {}
        # Knowing every lane from the start lets an idle one draw jobs from behind a full one's.
        self._to_come = Counter(map(self._lane_of, pending()))
        self.budget = Budget(coordinator, self._estimator)

    def advance(self) -> None:
        """Start what can start. Jobs are admitted in the study's order, so that a cap leaves the run balanced."""
        for lane in self._lanes.values():
            self._start(lane)
        while self._ahead and not self._coordinator.guards.halted and self._has_room():
            job, lane = self._ahead[0], self._lane_of(self._ahead[0])
            if self._coordinator.guards.allows(self._estimator.agents(job)):
                if not self.budget.admit(job):
                    return
                lane.waiting.append(job)
                self._start(lane)
            self._to_come[lane] -= 1
            self._ahead.popleft()
            self._ahead += islice(self._jobs, not self._ahead)

    def _lane_of(self, job: Job) -> _Lane:
        agents = self._estimator.agents(job)
        lane = self._lanes[frozenset(self._providers[name] for name in agents if name in self._providers)]
        if BROWSER in agents and self._manifest.seats_browsers:
            # A game that waits for its people calls nobody, and those who have come must not wait for a free slot.
            lane.width = limits.OPEN_GAMES_FOR_PEOPLE
        return lane

    def _has_room(self) -> bool:
        """Whether looking further ahead will find a job that can start now."""
        return any(count and lane.running < lane.width for lane, count in self._to_come.items())

    def _start(self, lane: _Lane) -> None:
        while lane.waiting and lane.running < lane.width:
            job = lane.waiting.popleft()
            if self._coordinator.guards.allows(self._estimator.agents(job)):
                lane.running += 1
                self.tasks.add(asyncio.create_task(self._run(job, lane)))
            else:
                self.budget.release(job_id(job))

    async def _run(self, job: Job, lane: _Lane) -> None:
        coordinator, name = self._coordinator, job_id(job)
        try:
            await self._play(job)
        except Suspended as wait:
            if wait.gave_up_on:
                coordinator.guards.gave_up(wait.gave_up_on, wait.reason)
            else:
                coordinator.guards.say(wait.reason)
        finally:
            coordinator.abandon(name)
            self.budget.release(name)
            lane.running -= 1
            self.tasks.discard(asyncio.current_task())
        self.advance()
        coordinator.changed.notify()
        if not self.tasks:
            self.idle.notify()

    def _worker_for(self, job: Job) -> Worker:
        """The one that already knows the scenario's optima and usual talk, unless it is far busier than another."""
        idlest = min(self._loads, key=self._loads.__getitem__)
        home = self._homes.setdefault(job.scenario, idlest) if isinstance(job, Game) else idlest
        return home if home in self._loads and self._loads[home] <= 2 * self._loads[idlest] else idlest

    async def _play(self, job: Job) -> None:
        coordinator, name = self._coordinator, job_id(job)
        while self._loads:
            worker = self._worker_for(job)
            self._loads[worker] += 1
            try:
                done = await worker.play(job, coordinator.recorded.get(name, ()))
            except WorkerLost:
                self._loads.pop(worker, None)
                coordinator.abandon(name)
                continue
            finally:
                if worker in self._loads:
                    self._loads[worker] -= 1
            coordinator.write(done.file, done.line)
            if done.abandoned and isinstance(job, Game):
                self._ahead.appendleft(next_take(job))
                self._to_come[self._lane_of(job)] += 1
            else:
                self.finished += 1
                self.failed += done.failed
            if not done.failed:
                self.budget.learn(name)
            coordinator.forget(name)
            return
        coordinator.halt("Every worker has been lost.")
