"""The dry run."""

from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from negotiation.models import Model
from negotiation.runner.order import Order
from negotiation.store.folder import RunFolder
from negotiation.store.manifest import Judge, Manifest
from negotiation.store.records import Game, job_id
from negotiation.study.estimate import Estimator, Load, calibrate
from negotiation.study.jobs import jobs
from negotiation.study.judging import Work

_CASES = ("typical", "worst")


@dataclass(frozen=True)
class Forecast:
    """What a run would take, with the fields of `--dry-run --json`. Costs are in dollars, and None if unknown."""

    games: int
    tasks: int
    already_done: int
    typical_cost: float | None
    likely_range: tuple[float, float] | None
    worst_cost: float | None = field(repr=False)
    agents: dict[str, dict[str, Any]] = field(repr=False)
    detectable: dict[str, Any] | None = field(default=None, repr=False)
    """The smallest effect that the study could detect, if a pilot shows it."""
    piloted: bool = field(default=False, repr=False)
    """A pilot was asked for that effect."""

    @classmethod
    def of_nothing(cls) -> "Forecast":
        return cls(0, 0, 0, 0.0, (0.0, 0.0), 0.0, {})


def forecast(order: Order, pilot: Path | None) -> Forecast:
    manifest, finished = order.manifest, order.finished()
    pending = [job for job in jobs(manifest) if job_id(job) not in finished]
    estimator = Estimator(manifest)
    typical, worst = estimator.loads(pending)
    calibrated = calibrate(typical, manifest, RunFolder(pilot)) if pilot else set()
    agents: dict[str, dict[str, Any]] = {
        name: {
            "model": spec.description,
            "calibrated": name in calibrated,
            "typical": _case(typical[name], spec.model, False),
            "worst": _case(worst[name], spec.model, True),
        }
        for name, spec in manifest.agents.items()
        if name in typical
    }
    games = sum(isinstance(job, Game) for job in pending)
    costs = ([agent[case]["cost"] for agent in agents.values()] for case in _CASES)
    typical_cost, worst_cost = (None if None in parts else sum(parts) for parts in costs)
    piloted = bool(pilot and manifest.design.pairs)
    detectable = _detectable(manifest, pilot) if pilot and piloted else None
    likely = estimator.likely_range(pending, {name: typical[name] for name in calibrated})
    return Forecast(
        games, len(pending) - games, len(finished), typical_cost, likely, worst_cost, agents, detectable, piloted
    )


def with_judge(games: Forecast, judge: Judge, work: Work) -> Forecast:
    """The judge has a row of its own, since the same agent may also play."""
    typical, worst = _case(work.typical, judge.spec.model, False), _case(work.worst, judge.spec.model, True)
    row = {"model": judge.spec.description, "calibrated": False, "typical": typical, "worst": worst}
    name = f"{judge.name} (judge)" if judge.name in games.agents else judge.name
    playing, reading = games.likely_range, work.likely
    return replace(
        games,
        typical_cost=_sum(games.typical_cost, typical["cost"]),
        likely_range=(playing[0] + reading[0], playing[1] + reading[1]) if playing and reading else None,
        worst_cost=_sum(games.worst_cost, worst["cost"]),
        agents=games.agents | {name: row | {"judge": True}},
    )


def _sum(one: float | None, other: float | None) -> float | None:
    return None if one is None or other is None else one + other


def _detectable(manifest: Manifest, pilot: Path) -> dict[str, Any] | None:
    from negotiation_analysis import load
    from negotiation_analysis.stats.power import smallest_effect

    found = smallest_effect(load(pilot).rounds, manifest)
    return found._asdict() if found else None


def _case(load: Load, model: Model | None, worst: bool) -> dict[str, Any]:
    figures = {name: round(value) if model or name == "calls" else None for name, value in asdict(load).items()}
    return figures | {"cost": load.cost(model, worst)}
