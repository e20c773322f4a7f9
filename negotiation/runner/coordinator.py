"""The gateway through which every call passes: one journal, one set of limits and one cap for all workers."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from negotiation.match.session import Suspended
from negotiation.models import Limits
from negotiation.runner.guards import LONGEST_RETRY_AFTER, Guards
from negotiation.runner.throttle import Signal, Throttle
from negotiation.store.folder import CALLS, to_line
from negotiation.store.journal import Journal
from negotiation.store.manifest import Manifest
from negotiation.store.records import Call, Key
from negotiation.store.tally import Tally, charge
from negotiation.study.estimate import TYPICAL_OUTPUT


class _Flight(NamedTuple):
    call: Call
    tokens: int
    started: float


class Coordinator:
    """A `Gateway`."""

    def __init__(self, manifest: Manifest, calls: Iterable[Call], journal: Journal, finished: set[str]) -> None:
        self.manifest = manifest
        self.changed = Signal()
        self.tally = Tally()
        self.recorded: defaultdict[str, list[Call]] = defaultdict(list)
        """The replies and decisions of each unfinished job."""
        self.spent_on: defaultdict[str, float] = defaultdict(float)
        self.flights: dict[Key, _Flight] = {}
        self._journal = journal
        self.dearest: dict[str, float] = {}
        """The most that one call has cost, of each agent that reports its own cost or has overrun its worst case."""
        self.capped = self.interrupted = False
        self.last_failure: Call | None = None
        self._self_reporting = {name for name, spec in manifest.agents.items() if spec.reports_own_cost}
        for call in calls:
            self._count(call, keep=call.job not in finished)
        self.guards = Guards(manifest, self.tally)
        self._flying: Counter[str] = Counter()
        models = manifest.models
        shared = {
            m.provider: Throttle(manifest.providers.get(m.provider, Limits()), self.changed) for m in models.values()
        }
        self._throttles = {name: shared[model.provider] for name, model in models.items()}

    async def begin(self, call: Call, tokens: int) -> float | None:
        throttle, started = self._throttles.get(call.agent), 0.0
        if throttle:
            spend = self.tally.of(call.agent)
            tokens += spend.output_tokens // spend.calls if spend.calls else TYPICAL_OUTPUT
            started = await throttle.acquire(tokens, lambda: self.guards.check(call.agent))
        try:
            call = await self._afford(call)
            if throttle or call.reserved:
                self.write(CALLS, to_line(call))
        except BaseException:
            if throttle:
                throttle.release()
                self.changed.notify()
            raise
        self.flights[call.key] = _Flight(call, tokens, started)
        self._flying[call.agent] += 1
        return call.reserved

    async def settle(self, call: Call) -> None:
        flight, throttle = self.flights.get(call.key), self._throttles.get(call.agent)
        if flight and throttle:
            if call.event == "reply":
                throttle.widen()
            elif call.fault == "rate_limit":
                throttle.narrow(flight.started)
            if call.usage:
                throttle.charge(call.usage.input_tokens + call.usage.output_tokens - flight.tokens)
            throttle.pause(min(call.retry_after or 0, LONGEST_RETRY_AFTER))
        if call.reply and call.cost is not None and call.agent in self._self_reporting:
            # What was reserved was only its dearest call so far, so a dearer one has broken no bound.
            call = replace(call, reserved=None)
        self.last_failure = call if call.fault else self.last_failure
        self._land(call)
        self.write(CALLS, to_line(call))
        self.guards.observe(call)

    async def rate(self, agent: str, problem: str | None, sample: str) -> None:
        self.guards.rate(agent, problem, sample)

    def abandon(self, job: str) -> None:
        """The job's calls in flight will never be settled, so their worst case counts as spent."""
        for flight in [flight for key, flight in self.flights.items() if key.job == job]:
            self._land(flight.call)

    def forget(self, job: str) -> None:
        """Drop what was kept for a finished job."""
        self.recorded.pop(job, None)
        self.spent_on.pop(job, None)

    def write(self, name: str, line: bytes) -> None:
        try:
            self._journal.append(name, line)
        except OSError as error:
            self.halt(f"Cannot write to {self._journal.path / name}: {error.strerror}.")
            raise Suspended from None

    def halt(self, reason: str) -> None:
        self.guards.halt(reason)
        self.changed.notify()

    async def _afford(self, call: Call) -> Call:
        """Wait until the call's worst case fits under the cap beside those in flight. Halt if it never can."""
        cap = self.manifest.max_cost
        while True:
            self.guards.check(call.agent)
            if call.agent in self._self_reporting:
                # It gives its cost only afterwards, so its dearest call so far stands in for the worst case.
                call = replace(call, reserved=self.dearest.get(call.agent))
            elif self.dearest.get(call.agent, 0) > (call.reserved or 0):
                call = replace(call, reserved=self.dearest[call.agent])
            if cap is None:
                return call
            untried = self.is_untried(call.agent) and self._flying[call.agent]
            held = sum(flight.call.reserved or 0 for flight in self.flights.values())
            if not untried and (not call.reserved or self.tally.total.charged + held + call.reserved <= cap):
                return call
            if untried or held:
                await self.changed.wait()
            else:
                self.halt_at_cap(f"the next call of {call.agent} could cost ${call.reserved:.4f}")

    def is_untried(self, agent: str) -> bool:
        """Whether this agent reports its own cost, and has yet to show what that is, or that it will not say."""
        return agent in self._self_reporting and agent not in self.tally.agents

    def halt_at_cap(self, because: str) -> None:
        spent, cap = self.tally.total.charged, self.manifest.max_cost
        self.capped = True
        self.halt(f"The cap of ${cap:g} allows no more: ${spent:.4f} is spent, and {because}.")

    def _land(self, call: Call) -> None:
        if self.flights.pop(call.key, None):
            self._flying[call.agent] -= 1
            if throttle := self._throttles.get(call.agent):
                throttle.release()
        self._count(call, keep=True)
        self.changed.notify()

    def _count(self, call: Call, keep: bool) -> None:
        self.tally.add(call)
        if call.cost and (call.agent in self._self_reporting or call.overran):
            self.dearest[call.agent] = max(call.cost, self.dearest.get(call.agent, 0))
        if keep:
            self.spent_on[call.job] += charge(call)
            if call.event in ("reply", "decision"):
                self.recorded[call.job].append(call)
