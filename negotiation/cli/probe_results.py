"""The probes' measures at the end of a run. Only a run that has probes loads the analysis package."""

import json
from math import ceil
from typing import TYPE_CHECKING, Any

from negotiation.probes import PROBES
from negotiation.screen.terminal import percent, points_interval, print_table, say
from negotiation.store.folder import RunFolder
from negotiation.text import counted, percentage_points

if TYPE_CHECKING:
    import pandas as pd

_ORACLE_HEADLINES = (
    "efficiency",
    "half_split_efficiency",
    "ultimatum_efficiency",
    "pass_at_1",
    "pass_at_90",
    "pass_at_k",
)
_CURVE_POINTS = 6


def probe_figures(folder: RunFolder) -> dict[str, Any]:
    """For --json: each probe's tables. A run of the oracle probe also has its first agent's figures at the top."""
    if not _probes_of(folder):
        return {}
    from negotiation_analysis import load, probes

    tasks = load(folder.path).tasks
    tables = {name: probes.tables(tasks, name) for name in _probes_of(folder)}
    figures: dict[str, Any] = {
        "probes": {name: {title: _records(table) for title, table in tables[name].items()} for name in tables}
    }
    if folder.manifest.kind == "probe" and "oracle" in tables:
        agent = folder.manifest.probes[0].agents[0]
        scores, passes = (figures["probes"]["oracle"][title] for title in ("scores", "pass_at_k"))
        values = {row["measure"]: row["value"] for row in scores if row["agent"] == agent}
        k = max((row["k"] for row in passes if row["agent"] == agent), default=None)
        figures |= {"agent": agent, **{name: values.get(name) for name in _ORACLE_HEADLINES}, "k": k}
    return figures


def print_probes(folder: RunFolder) -> None:
    """A probe's own run prints its tables. A study prints a few figures an agent."""
    if not _probes_of(folder):
        return
    from negotiation_analysis import load, probes

    tasks = load(folder.path).tasks
    if "unreadable" in tasks and (problems := tasks["problem"][tasks["unreadable"].fillna(False)].tolist()):
        say(f"\n{counted(len(problems), 'oracle trial')} unreadable, and not scored: {problems[0]}.", "yellow")
    if folder.manifest.kind != "probe":
        _print_wide("Each agent alone", probes.profile(tasks), ["agent"])
        say("Signed figures are changes from one turn, or from a simple search. docs/probes.md defines each column.")
        return
    for name in _probes_of(folder):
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


def _probes_of(folder: RunFolder) -> list[str]:
    """Those that measure an agent: the judge runs as a probe too."""
    return [name for name in dict.fromkeys(run.probe for run in folder.manifest.probes) if name in PROBES]


def _records(table: "pd.DataFrame") -> Any:
    return json.loads(table.to_json(orient="records"))


def _print_wide(title: str, table: "pd.DataFrame", keys: list[str], with_interval: str | None = None) -> None:
    """One column a measure. A measure or a row that nothing was counted for is left out."""
    from negotiation_analysis.probes import MEASURES

    cells: dict[tuple[str, ...], dict[str, str]] = {}
    known = [row for row in _records(table) if row["value"] is not None]
    for row in known:
        shown = cells.setdefault(tuple(row[key] for key in keys), {})
        shown[row["measure"]] = MEASURES[row["measure"]].show(row["value"])
        if row["measure"] == with_interval:
            shown |= {"95% interval": _interval(row), "n": str(row["n"])}
    if not cells:
        return
    columns = [name for name in dict.fromkeys(table["measure"]) if any(name in shown for shown in cells.values())]
    headers = [MEASURES[name].title for name in columns]
    if with_interval:
        columns[1:1] = headers[1:1] = ["95% interval", "n"]
    say(f"\n{title}", "bold")
    rows = ([*key, *(shown.get(name, "–") for name in columns)] for key, shown in cells.items())
    print_table([*keys, *headers], rows, len(keys))


def _print_differences(table: "pd.DataFrame", keys: list[str]) -> None:
    failed = bool((table["failed_first"] + table["failed_second"]).any())
    rows = [
        [
            *(row[key] for key in [*keys, "against"]),
            "–" if row["value"] is None else percentage_points(row["value"]),
            "–" if row["low"] is None else points_interval(row["low"], row["high"], digits=0),
            percent(row["kept"]),
            *[f"{row['failed_first']:,} against {row['failed_second']:,}"] * failed,
        ]
        for row in _records(_pooled(table))
    ]
    if rows:
        say("\nPaired differences in score", "bold")
        print_table(
            [*keys, "against", "difference", "95% interval", "ratio", *["failed"] * failed], rows, len(keys) + 1
        )


def _print_ignored(table: "pd.DataFrame", keys: list[str]) -> None:
    if len(table):
        say("\nWrong answers that left out one turn's fact", "bold")
        counts = table.pivot_table(index=keys, columns="turn", values="count", sort=False)
        rows = counts.astype(int).reset_index().to_numpy().tolist()
        print_table([*keys, *(f"turn {turn}" for turn in counts.columns)], rows, len(keys))


def _print_curves(table: "pd.DataFrame", keys: list[str]) -> None:
    curves = _pooled(table).pivot_table(index=keys, columns="query", values="value", sort=False)
    marks = sorted({ceil(len(curves.columns) * part / _CURVE_POINTS) for part in range(1, _CURVE_POINTS + 1)})
    say("\nBest so far, by query", "bold")
    rows = curves[marks].map(percent).reset_index().to_numpy().tolist()
    print_table([*keys, *map(str, marks)], rows, len(keys))


def _pooled(table: "pd.DataFrame") -> "pd.DataFrame":
    """Of several tasks, only the rows for all together. --json has each."""
    return table[table["task"] == "all"] if "task" in table and table["task"].nunique() > 1 else table


def _interval(row: dict[str, Any]) -> str:
    return "–" if row["low"] is None else f"{row['low']:.0%} to {row['high']:.0%}"
