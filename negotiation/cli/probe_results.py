"""The probes' measures at the end of a run."""

from math import ceil
from pathlib import Path
from typing import Any

import pandas as pd

from negotiation.screen.terminal import percent, points_interval, print_table, say
from negotiation.store.summary import measuring_probes
from negotiation.text import counted, percentage_points
from negotiation_analysis import load, probes
from negotiation_analysis.figures import records

_CURVE_POINTS = 6
_LEGENDS = {
    "oracle": "Oracle is its efficiency when it sees everything and bids for both seats.",
    "sharded": "One turn is its score on a problem that is given whole; if sharded, the change with a fact a turn.",
    "evolving": "If evolving is the change when the problem is revised along the way.",
    "explore": "Explore is its score in a search; over baseline, its lead on a simple rule.",
}


def print_probes(path: Path) -> None:
    """A probe's own run prints its tables. A study prints a few figures an agent."""
    run = load(path)
    tasks = run.tasks
    if "unreadable" in tasks and (problems := tasks["problem"][tasks["unreadable"].fillna(False)].tolist()):
        say(f"\n{counted(len(problems), 'oracle trial')} unreadable, and not scored: {problems[0]}.", "yellow")
    if run.manifest.kind != "probe":
        profile = probes.profile(tasks).dropna(subset="value")
        _print_wide("Each agent alone", profile, ["agent"])
        if len(profile):
            say(" ".join(_LEGENDS[name] for name in profile["probe"].unique()), "dim")
        return
    for name in measuring_probes(run.manifest):
        about, scores = probes.ABOUT[name], probes.scores(tasks, name)
        if scores.empty:
            continue
        keys = [key for key in ("agent", "task", "way") if key in scores]
        _print_wide(about.title, scores, keys, with_interval=scores["measure"].iloc[0])
        _print_differences(probes.differences(tasks, name), keys)
        _print_wide("Behaviour", probes.behaviours(tasks, name), keys)
        if name == "sharded":
            _print_ignored(probes.ignored_turns(tasks), keys)
        elif name == "explore":
            _print_curves(probes.curves(tasks), keys)
        say(f"\n{about.note}")
        if scores["these_scenarios_only"][scores["n"] > 0].any():
            say("Where there are fewer than five problems, an interval speaks of these problems only.")


def _print_wide(title: str, table: pd.DataFrame, keys: list[str], with_interval: str | None = None) -> None:
    """One column a measure. A measure or a row that nothing was counted for is left out."""
    cells: dict[tuple[str, ...], dict[str, str]] = {}
    known = [row for row in records(table) if row["value"] is not None]
    for row in known:
        shown = cells.setdefault(tuple(row[key] for key in keys), {})
        shown[row["measure"]] = probes.MEASURES[row["measure"]].show(row["value"])
        if row["measure"] == with_interval:
            shown |= {"95% interval": _interval(row), "n": str(row["n"])}
    if not cells:
        return
    columns = [name for name in dict.fromkeys(table["measure"]) if any(name in shown for shown in cells.values())]
    headers = [probes.MEASURES[name].title for name in columns]
    if with_interval:
        columns[1:1] = headers[1:1] = ["95% interval", "n"]
    say(f"\n{title}", "bold")
    rows = ([*key, *(shown.get(name, "–") for name in columns)] for key, shown in cells.items())
    print_table([*keys, *headers], rows, len(keys))


def _print_differences(table: pd.DataFrame, keys: list[str]) -> None:
    failed = bool((table["failed_first"] + table["failed_second"]).any())
    rows = [
        [
            *(row[key] for key in [*keys, "against"]),
            "–" if row["value"] is None else percentage_points(row["value"]),
            "–" if row["low"] is None else points_interval(row["low"], row["high"], digits=0),
            percent(row["kept"]),
            *[f"{row['failed_first']:,} against {row['failed_second']:,}"] * failed,
        ]
        for row in records(_pooled(table))
    ]
    if rows:
        say("\nPaired differences in score", "bold")
        print_table(
            [*keys, "against", "difference", "95% interval", "ratio", *["failed"] * failed], rows, len(keys) + 1
        )


def _print_ignored(table: pd.DataFrame, keys: list[str]) -> None:
    if len(table):
        say("\nWrong answers that left out one turn's fact", "bold")
        counts = table.pivot_table(index=keys, columns="turn", values="count", sort=False)
        rows = counts.astype(int).reset_index().to_numpy().tolist()
        print_table([*keys, *(f"turn {turn}" for turn in counts.columns)], rows, len(keys))


def _print_curves(table: pd.DataFrame, keys: list[str]) -> None:
    curves = _pooled(table).pivot_table(index=keys, columns="query", values="value", sort=False)
    marks = sorted({ceil(len(curves.columns) * part / _CURVE_POINTS) for part in range(1, _CURVE_POINTS + 1)})
    say("\nBest so far, by query", "bold")
    rows = curves[marks].map(percent).reset_index().to_numpy().tolist()
    print_table([*keys, *map(str, marks)], rows, len(keys))


def _pooled(table: pd.DataFrame) -> pd.DataFrame:
    """Of several tasks, only the rows for all together. --json has each."""
    return table[table["task"] == "all"] if "task" in table and table["task"].nunique() > 1 else table


def _interval(row: dict[str, Any]) -> str:
    return "–" if row["low"] is None else f"{row['low']:.0%} to {row['high']:.0%}"
