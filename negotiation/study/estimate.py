"""What a run will take in calls, tokens and dollars, worked out without calling anything."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from math import ceil
from typing import Any, NamedTuple

from negotiation.game import SEATS
from negotiation.match.seats import MOVE_ATTEMPTS
from negotiation.models import Model, Usage
from negotiation.review import TASK_KINDS
from negotiation.store.folder import RunFolder
from negotiation.store.manifest import Manifest
from negotiation.store.records import Game, Job, job_id
from negotiation.store.tally import Tally

# Assumptions for the typical case, in tokens and moves. An earlier run replaces them with measurements.
_FIRST_PROMPT = 800
TYPICAL_OUTPUT = 400
_GROWTH_A_CALL = 300
_MOVES_A_ROUND = 3
# The ends of the likely range: a terse model that locks early, and one that reasons at length and uses every turn.
_TERSE_OUTPUT, _TERSE_SHARE_OF_CALLS = 100, 2 / 3
_LONG_OUTPUT = 2000
_MEASURED_RANGE = (2 / 3, 3 / 2)


@dataclass
class Load:
    calls: float = 0
    input_tokens: float = 0
    output_tokens: float = 0
    cached_tokens: float = 0

    def add(self, other: "Load") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)

    def cost(self, model: Model | None, worst: bool = False) -> float | None:
        if not model or not model.prices:
            return None
        calls = self.calls or 1
        mean = Usage(*(round(total / calls) for total in (self.input_tokens, self.output_tokens, self.cached_tokens)))
        prices = model.prices
        return self.calls * (prices.worst_cost(mean.input_tokens, mean.output_tokens) if worst else prices.cost(mean))


class Chats(NamedTuple):
    """`copies` chats of one agent, each growing from `first_prompt` tokens over its calls."""

    agent: str
    copies: float
    calls: float
    most_calls: float
    first_prompt: int = _FIRST_PROMPT


class Estimator:
    def __init__(self, manifest: Manifest) -> None:
        self._manifest = manifest
        self._repairs = {text: spec.load()(spec.setting) for text, spec in manifest.repairs.items()}
        self._consulted = {text: repair.consults() for text, repair in self._repairs.items()}

    def agents(self, job: Job) -> list[str]:
        """All whom the job may call."""
        if isinstance(job, Game):
            return [*job.seated, *(name for text in job.repairs for name in self._consulted[text])]
        return [job.agent, *TASK_KINDS[job.probe].consults(job.trial)]

    def expected_cost(self, job: Job, class_calls: Mapping[str, float]) -> float:
        """`class_calls` is what one call of each user's class costs, as far as that is known."""
        typical, _ = self.loads([job])
        agents = self._manifest.agents
        return sum(
            load.cost(agents[name].model) or load.calls * class_calls.get(name, 0) for name, load in typical.items()
        )

    def loads(self, jobs: Iterable[Job]) -> tuple[dict[str, Load], dict[str, Load]]:
        """By agent: the typical case, and the case in which every turn and attempt is used to `max_tokens`."""
        typical, worst = defaultdict[str, Load](Load), defaultdict[str, Load](Load)
        for chats in (chats for job in jobs for chats in self._chats(job)):
            spec = self._manifest.agents[chats.agent]
            if spec.is_called:
                longest = spec.model.max_tokens if spec.model else 0
                typical[chats.agent].add(_load(chats, chats.calls, min(TYPICAL_OUTPUT, longest), _GROWTH_A_CALL))
                worst[chats.agent].add(_load(chats, chats.most_calls, longest, longest + _GROWTH_A_CALL))
        return typical, worst

    def likely_range(self, jobs: Iterable[Job], measured: Mapping[str, Load]) -> tuple[float, float] | None:
        """The dollars that the jobs are likely to lie between. `measured` is a pilot's typical case, by agent."""
        ends = defaultdict[str, tuple[Load, Load]](lambda: (Load(), Load()))
        for chats in (chats for job in jobs for chats in self._chats(job)):
            spec = self._manifest.agents[chats.agent]
            if spec.is_called:
                terse, long = (
                    min(n, spec.model.max_tokens if spec.model else 0) for n in (_TERSE_OUTPUT, _LONG_OUTPUT)
                )
                low, high = ends[chats.agent]
                low.add(_load(chats, max(1, chats.calls * _TERSE_SHARE_OF_CALLS), terse, _GROWTH_A_CALL // 2))
                high.add(_load(chats, max(chats.calls, chats.most_calls / MOVE_ATTEMPTS), long, _GROWTH_A_CALL))
        totals = [0.0, 0.0]
        for name, loads in ends.items():
            for end, (load, factor) in enumerate(zip(loads, _MEASURED_RANGE, strict=True)):
                cost = measured.get(name, load).cost(self._manifest.agents[name].model)
                if cost is None:
                    return None
                totals[end] += cost * factor if name in measured else cost
        return totals[0], totals[1]

    def _chats(self, job: Job) -> list[Chats]:
        if not isinstance(job, Game):
            probe = TASK_KINDS[job.probe]
            forecasts = [(job.agent, probe.forecast(job.trial)), *probe.consults(job.trial).items()]
            return [Chats(name, f.chats, f.calls, f.most_calls, f.first_prompt_tokens) for name, f in forecasts]
        conditions, copied = job.conditions, job.fork.round - 1 if job.fork else 0
        rounds, moves = job.last_round - copied, conditions.turns + 1 if conditions.talk else 1
        if rounds == 1 and job.fork:
            moves = 1 if job.fork.at_bid else moves - job.fork.messages // 2
        chats = [Chats(name, rounds, 1, 2) for name in self.agents(job)[2:]]
        for seat in SEATS:
            applied = [text for text in job.repairs if seat in self._manifest.repairs[text].seats(job.agents)]
            # Without the lock, the bid is always a move of its own.
            usual = min(moves, _MOVES_A_ROUND + (not conditions.lock))
            calls = usual + sum(self._repairs[text].added_calls(usual) for text in applied)
            most = MOVE_ATTEMPTS * (moves + sum(ceil(self._repairs[text].added_calls(moves)) for text in applied))
            if conditions.is_fresh(seat, job.fresh_seat):
                chats.append(Chats(job.seated[seat], rounds, calls, most))
            else:
                opening = _FIRST_PROMPT + round(copied * calls * _GROWTH_A_CALL)
                chats.append(Chats(job.seated[seat], 1, rounds * calls, rounds * most, opening))
        return chats


def calibrate(typical: dict[str, Load], manifest: Manifest, pilot: RunFolder) -> set[str]:
    """Scale each agent's typical case by how the same model did in the pilot against its own estimate.

    Returns the agents for which the pilot had figures.
    """
    finished: list[Job] = [record for record in chain[Any](pilot.games(), pilot.tasks()) if not record.error]
    ids = set(map(job_id, finished))
    measured = Tally(call for call in pilot.calls() if call.job in ids)
    # A user's repair is never imported from a folder that is only being read.
    known = {text: spec for text, spec in pilot.manifest.repairs.items() if not spec.source_digest}
    plain = [
        replace(job, repairs=tuple(filter(known.__contains__, job.repairs))) if isinstance(job, Game) else job
        for job in finished
    ]
    predicted, _ = Estimator(pilot.manifest.changed(repairs=known)).loads(plain)
    measurable = [name for name in predicted if measured.of(name).input_tokens]
    by_model = {pilot.manifest.agents[name].description: name for name in measurable}
    calibrated = set()
    for name, load in typical.items():
        spec = manifest.agents[name]
        # Levels of one model can differ widely in what they use, so the very same settings come first.
        twins = (other for other in measurable if pilot.manifest.agents[other].behaviour() == spec.behaviour())
        if earlier := next(twins, by_model.get(spec.description)):
            spend, guess = measured.of(earlier), predicted[earlier]
            load.output_tokens = load.calls / guess.calls * spend.output_tokens
            load.calls *= spend.calls / guess.calls
            load.input_tokens *= spend.input_tokens / guess.input_tokens
            load.cached_tokens = load.input_tokens * spend.cached_tokens / spend.input_tokens
            calibrated.add(name)
    return calibrated


def _load(chats: Chats, calls: float, output: int, growth: int) -> Load:
    mean_prompt = chats.first_prompt + growth * max(0, calls - 1) / 2
    return Load(chats.copies * calls, chats.copies * calls * mean_prompt, chats.copies * calls * output)
