"""A run's plain totals, read in one pass and constant memory. Intervals are the analysis package's job."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import cache
from math import isnan, nan
from pathlib import Path
from typing import Any, get_args

from negotiation.game import Outcome, Scenario, half_split, ultimatum_efficiency
from negotiation.probes import PROBES
from negotiation.store.folder import MANIFEST, RunFolder
from negotiation.store.manifest import Manifest
from negotiation.store.records import Game, GameRecord
from negotiation.store.tally import Spend, Tally


@dataclass
class Totals:
    games: int = 0
    efficiency: float = 0
    half_split: float = 0
    ultimatum: float = 0
    """NaN once a scenario has none."""
    worse_share: float = 0
    scoring_games: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)

    def add(self, game: GameRecord, baselines_of: Callable[[str], tuple[float, float]]) -> None:
        self.games += 1
        for played in (played for played in game.rounds if not played.replayed):
            self.outcomes[played.outcome] += 1
            self.efficiency += played.joint / played.optimum
            half_split_points, ultimatum = baselines_of(played.scenario)
            self.half_split += half_split_points / played.optimum
            self.ultimatum += ultimatum
        if (share := game.worse_share) is not None:
            self.worse_share += share
            self.scoring_games += 1

    def merge(self, other: "Totals") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)

    def figures(self) -> dict[str, Any]:
        rounds = self.outcomes.total()
        return {
            "games": self.games,
            "rounds": rounds,
            "efficiency": _mean(self.efficiency, rounds),
            "half_split_efficiency": _mean(self.half_split, rounds),
            "ultimatum_efficiency": _mean(self.ultimatum, rounds),
            "worse_share": _mean(self.worse_share, self.scoring_games),
            "outcomes": {outcome: self.outcomes[outcome] for outcome in get_args(Outcome)},
        }


def describe_cell(game: Game) -> str:
    """What sets a game apart from one under the default conditions."""
    parts = [
        f"{name}={str(value).lower()}" for name, value in game.conditions.model_dump(exclude_defaults=True).items()
    ]
    return ", ".join([*parts, *game.levels, *game.repairs, *([game.fork.arm] if game.fork else [])]) or "default"


def summarise(folder: RunFolder) -> dict[str, Any]:
    manifest, overall = folder.manifest, Totals()
    cells: defaultdict[tuple[tuple[str, str], str], Totals] = defaultdict(Totals)
    pooled: defaultdict[str, Totals] = defaultdict(Totals)
    causes: Counter[str] = Counter()
    baselines_of = cache(lambda name: _baselines(manifest.scenario(name)))
    refusals: Counter[str | None] = Counter()
    recorded = abandoned = 0
    for game in folder.games():
        if game.abandoned:
            abandoned += 1
            continue
        recorded += 1
        if game.error:
            causes[game.error] += 1
            refusals[game.refusal] += 1
        else:
            cells[game.pair, describe_cell(game)].add(game, baselines_of)
    for (_, conditions), totals in cells.items():
        overall.merge(totals)
        pooled[conditions].merge(totals)
    refused_games = refusals.total() - refusals[None]
    task_errors: Counter[str | None] = Counter()
    for task in folder.tasks():
        task_errors[task.error] += 1
        refusals[task.refusal] += 1
    del refusals[None]
    causes.update({cause: count for cause, count in task_errors.items() if cause})
    tally = Tally(folder.calls())
    return {
        "folder": str(folder.path),
        **overall.figures(),
        "failed_games": recorded - overall.games,
        "refused_games": refused_games,
        "abandoned_games": abandoned,
        "unfinished_games": manifest.planned_games - recorded,
        "tasks": task_errors[None],
        "failed_tasks": task_errors.total() - task_errors[None],
        "refused_tasks": refusals.total() - refused_games,
        "unfinished_tasks": manifest.planned_tasks - task_errors.total(),
        "failures": dict(causes.most_common()),
        "refusals": dict(refusals.most_common()),
        "warnings": tally.warnings(),
        **spend_figures(tally.total),
        "agents": {
            name: {"kind": spec.kind, "model": spec.description, **spend_figures(tally.of(name))}
            for name, spec in manifest.agents.items()
        },
        "by_conditions": [
            {"conditions": conditions, **pooled[conditions].figures()}
            for conditions in sorted(pooled, key=lambda conditions: (conditions != "default", conditions))
        ],
        "cells": [
            {"pair": pair, "conditions": conditions, **cells[pair, conditions].figures()}
            for pair, conditions in sorted(cells, key=lambda cell: (cell[1] != "default", cell[1], cell[0]))
        ],
    }


def measuring_probes(manifest: Manifest) -> list[str]:
    """Those that measure an agent: the judge runs as a probe too."""
    return [name for name in dict.fromkeys(run.probe for run in manifest.probes) if name in PROBES]


def spent_in(home: Path) -> dict[str, Any]:
    """Of a folder within a run, such as that of its interviews. It may not exist."""
    spend = Tally(RunFolder(home).calls() if (home / MANIFEST).exists() else ()).total
    return {"folder": str(home), "calls": spend.calls, "cost": spend.known_cost}


def _baselines(scenario: Scenario) -> tuple[float, float]:
    return float(sum(half_split(scenario))), ultimatum_efficiency(scenario) or nan


def spend_figures(spend: Spend) -> dict[str, Any]:
    return asdict(spend) | {
        "cost": None if spend.unpriced else round(spend.cost, 9),
        "presumed": round(spend.presumed, 9),
    }


def _mean(total: float, count: int) -> float | None:
    # Rounded, so that the order in which games finished cannot show in the last digits.
    return round(total / count, 9) if count and not isnan(total) else None
