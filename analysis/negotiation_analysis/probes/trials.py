"""One probe's scored trials, ready to be grouped."""

from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd

from negotiation.errors import unknown
from negotiation.probes.explore.probe import TASKS
from negotiation_analysis.probes.terms import ABOUT

ALL_TASKS = "all"


def trials_of(tasks: pd.DataFrame, probe: str, with_failed: bool = False, unreadable: bool = False) -> pd.DataFrame:
    """In the usual order of tasks and ways. `scenario` names the problem, since intervals cluster by that column.

    `unreadable` keeps the oracle's trials in which no answer could be read, which have no score.
    """
    if probe not in ABOUT:
        raise unknown("probe", probe, ABOUT)
    rows = tasks[(tasks["probe"] == probe) & tasks["error"].isna()]
    if rows.empty:
        return rows
    if with_failed and probe != "oracle":
        rows = tasks[tasks["probe"] == probe]
        rows = rows.assign(status=rows["error"].notna().map({True: "failed", False: "finished"}))
    if probe == "oracle":
        rows = rows if unreadable else rows[rows["efficiency"].notna()]
        is_outcome = {"pass_at_1": "optimal", "overdrawn": "overdrawn", "invalid": "invalid"}
        outcomes = {name: rows["outcome"] == outcome for name, outcome in is_outcome.items()}
        return rows.assign(**outcomes, pass_at_90=rows["within_90"])
    rows = rows.assign(scenario=rows["instance"], way=pd.Categorical(rows["way"], ABOUT[probe].ways))
    if probe == "evolving":
        missed = rows["missed"].astype("string").fillna("").where(rows["superseded"].notna())
        return rows.assign(**{f"missed_{kind}": missed == kind for kind in ("reveal", "revise", "redirect")})
    return rows.assign(task=pd.Categorical(rows["task"], [*TASKS, ALL_TASKS])) if probe == "explore" else rows


def with_all_tasks(rows: pd.DataFrame, probe: str) -> pd.DataFrame:
    """If explore ran several tasks, each row once more under the task "all"."""
    if probe != "explore" or rows.empty or rows["task"].nunique() == 1:
        return rows
    pooled = rows.assign(task=pd.Categorical([ALL_TASKS] * len(rows), rows["task"].cat.categories))
    return pd.concat([rows, pooled], ignore_index=True)


def labels_of(tasks: pd.DataFrame, probe: str) -> list[str]:
    """The columns that set a table's rows apart. Runs that were concatenated with a `run` column stay apart."""
    own = {"oracle": [], "explore": ["task", "way"]}.get(probe, ["way"])
    return [*(["run"] if "run" in tasks else []), "agent", *own]


def groups(rows: pd.DataFrame, keys: Sequence[str]) -> Iterator[tuple[dict[str, Any], pd.DataFrame]]:
    for levels, group in rows.groupby(list(keys), observed=True) if len(rows) else ():
        yield dict(zip(keys, levels, strict=True)), group
