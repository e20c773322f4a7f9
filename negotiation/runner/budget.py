"""Start a job only if its expected cost fits under the cap, so that the money buys whole games."""

from collections import defaultdict
from itertools import chain
from math import sqrt

from negotiation.models import Request
from negotiation.runner.coordinator import Coordinator
from negotiation.store.folder import RunFolder
from negotiation.store.records import GameRecord, Job, TaskRecord, job_id
from negotiation.store.tally import charge
from negotiation.study.estimate import TYPICAL_OUTPUT, Estimator

# However much a running job has spent, it is expected to need this part of its cost still.
_STILL_TO_COME = 0.25
# A game that uses every turn costs about this many times one that ends as early as the estimate assumes.
_EVERY_TURN = 3


class Budget:
    def __init__(self, coordinator: Coordinator, estimator: Estimator) -> None:
        self._coordinator = coordinator
        self._estimator = estimator
        self._admitted: dict[str, float] = {}
        self._total = 0.0
        self._measured = 0
        self._estimated = self._spent = 0.0
        """Of the jobs measured so far."""
        self._dearest = self._most_over = 0.0
        """The most that one of them cost: in dollars, and as a multiple of its estimate."""

    def admit(self, job: Job) -> bool:
        """If the job does not fit even with nothing else admitted, the run halts."""
        coordinator, manifest = self._coordinator, self._coordinator.manifest
        if manifest.max_cost is None:
            return True
        agents, estimate = self._estimator.agents(job), self._estimator.expected_cost(job, coordinator.dearest)
        if self._admitted and any(map(coordinator.is_untried, agents)):
            return False
        # A job's last call needs room for its worst case, not just for what it will cost.
        worst_cases = (
            max(model.worst_cost(Request(())) or 0.0, coordinator.dearest.get(name, 0.0))
            for name in agents
            if (model := manifest.agents[name].model)
        )
        headroom = max(worst_cases, default=0.0)
        usual = self._spent / self._estimated if self._spent else 1.0
        scale = usual * (self._caution(agents) if self._admitted else 1.0)
        # Games differ in length, and one that is cut off is paid for but in no figure.
        at_worst = min(self._dearest, self._most_over * estimate)
        to_come = scale * (self._total + estimate) + max(0.0, at_worst - usual * estimate)
        for name, spent in coordinator.spent_on.items():
            expected = estimate if name == job_id(job) else self._admitted.get(name, 0.0)
            to_come -= min(spent, (1 - _STILL_TO_COME) * scale * expected)
        if not estimate or coordinator.tally.total.charged + to_come + headroom <= manifest.max_cost:
            self._admitted[job_id(job)] = estimate
            self._total += estimate
            return True
        if not self._admitted:
            needed = f"the next game or task needs about ${to_come:.4f}, plus ${headroom:.4f} for one call's worst case"
            coordinator.halt_at_cap(needed)
        return False

    def _caution(self, agents: list[str]) -> float:
        """Jobs in flight share what is left, so if they are dearer than expected, none of them may finish."""
        if self._measured:
            return 1 + 2 / sqrt(self._measured)
        outputs: list[float] = [TYPICAL_OUTPUT]
        for name in agents:
            if model := self._coordinator.manifest.agents[name].model:
                spend = self._coordinator.tally.of(name)
                outputs.append(spend.output_tokens / spend.calls if spend.calls else model.max_tokens)
        return _EVERY_TURN * max(outputs) / TYPICAL_OUTPUT

    def recall(self, folder: RunFolder) -> None:
        """From the jobs that finished before a resume."""
        estimates = {
            job_id(record): self._estimator.expected_cost(record, self._coordinator.dearest)
            for record in chain[GameRecord | TaskRecord](folder.games(), folder.tasks())
            if not record.error
        }
        spent = defaultdict[str, float](float)
        for call in folder.calls():
            spent[call.job] += charge(call)
        for job, estimate in estimates.items():
            self._measure(estimate, spent[job])

    def learn(self, job: str) -> None:
        """From a job that has just finished."""
        self._measure(self._admitted.get(job, 0.0), self._coordinator.spent_on.get(job, 0.0))

    def _measure(self, estimate: float, spent: float) -> None:
        if estimate:
            self._measured += 1
            self._estimated += estimate
            self._spent += spent
            self._dearest, self._most_over = max(self._dearest, spent), max(self._most_over, spent / estimate)

    def release(self, job: str) -> None:
        self._total -= self._admitted.pop(job, 0.0)
