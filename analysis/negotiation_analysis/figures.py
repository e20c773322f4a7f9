"""A run's figures as plain data, which is what the commands print with --json."""

import json
from dataclasses import asdict
from typing import Any

import pandas as pd

from negotiation.review.judge.facts import JudgedReading
from negotiation.store.summary import measuring_probes
from negotiation_analysis import Run, probes, stats
from negotiation_analysis.agreement.comparing import is_comparable

_ORACLE_HEADLINES = (
    "efficiency",
    "half_split_efficiency",
    "ultimatum_efficiency",
    "pass_at_1",
    "pass_at_90",
    "pass_at_k",
)


def fork_figures(run: Run) -> dict[str, Any]:
    """`forked_round` and `later_rounds` hold an Estimate's fields by measure and arm, or None if none was played."""
    forks = run.manifest.forks
    assert forks is not None
    spans: dict[str, Any] = {}
    for row in stats.fork_effects(run.rounds, forks, run.games).to_dict("records"):
        arms = spans.setdefault(row["span"], {}).setdefault(row["measure"], {})
        arms[row["arm"]] = asdict(stats.Estimate.of(row))
    failed = [game.fork.arm for game in run.records.values() if game.fork and game.error]
    return {
        "source": forks.source,
        "source_games": len(forks.originals),
        "points": len(forks.points),
        "where": forks.where,
        "endings": forks.endings,
        "change": str(forks.change) or None,
        "failed": {arm: failed.count(arm) for arm in ("control", "changed")},
        "forked_round": spans.get("forked round"),
        "later_rounds": spans.get("later rounds"),
    }


def probe_figures(run: Run) -> dict[str, Any]:
    """Each probe's tables. A run of the oracle probe also has its first agent's figures at the top."""
    tables = {
        name: {title: records(table) for title, table in probes.tables(run.tasks, name).items()}
        for name in measuring_probes(run.manifest)
    }
    figures: dict[str, Any] = {"probes": tables} if tables else {}
    if run.manifest.kind == "probe" and "oracle" in tables:
        agent = run.manifest.probes[0].agents[0]
        values = {row["measure"]: row["value"] for row in tables["oracle"]["scores"] if row["agent"] == agent}
        k = max((row["k"] for row in tables["oracle"]["pass_at_k"] if row["agent"] == agent), default=None)
        figures |= {"agent": agent, **{name: values.get(name) for name in _ORACLE_HEADLINES}, "k": k}
    return figures


def reading_figures(run: Run) -> dict[str, int]:
    """How much of the talk the run's judge has read."""
    readings = [played.reading for played in run.facts.values() if is_comparable(played)]
    read = [reading for reading in readings if isinstance(reading, JudgedReading)]
    return {"rounds": len(readings), "read": len(read), "dropped_facts": sum(reading.dropped for reading in read)}


def records(table: pd.DataFrame) -> Any:
    return json.loads(table.to_json(orient="records"))


def by_fact(agreement: pd.DataFrame) -> dict[str, dict[str, Any]]:
    return {row.pop("fact"): row for row in records(agreement)}
