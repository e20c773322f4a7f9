"""The tables that only one probe has."""

from math import comb

import numpy as np
import pandas as pd

from negotiation.probes.explore.strategies import BASELINES
from negotiation_analysis.probes.trials import groups, labels_of, trials_of, with_all_tasks


def pass_at_k(tasks: pd.DataFrame) -> pd.DataFrame:
    """Oracle: `agent`, `k`, `value`, for each k up to the fewest answers that a scenario has."""
    keys = labels_of(tasks, "oracle")
    rows = [
        {**labels, "k": k, "value": chances(group, k).mean()}
        for labels, group in groups(trials_of(tasks, "oracle"), keys)
        for k in range(1, fewest_answers(group) + 1)
    ]
    return pd.DataFrame(rows, columns=[*keys, "k", "value"])


def fewest_answers(rows: pd.DataFrame) -> int:
    return int(rows["scenario"].value_counts().min())


def chances(rows: pd.DataFrame, k: int) -> "pd.Series[float]":
    """By scenario, the chance that k of its answers, drawn without replacement, hold an optimal one. It is unbiased."""
    passes = rows.groupby("scenario")["pass_at_1"]
    answers, right = passes.size(), passes.sum()
    values = [1 - comb(n - c, k) / comb(n, k) for n, c in zip(answers, right, strict=True)]
    return pd.Series(values, index=answers.index, dtype=float)


def ignored_turns(tasks: pd.DataFrame) -> pd.DataFrame:
    """Sharded: `agent`, `way`, `turn`, the `count` of conversations that ended in the answer without that turn's fact,
    and `wrong`, the count of all that ended wrong. An agent and way with no such answer has no rows.

    An answer that the agent also gives with the whole problem in view is a poor solution, and no ignored turn.
    """
    keys, trials, rows = labels_of(tasks, "sharded"), trials_of(tasks, "sharded"), []
    in_one_turn = set(_last_answers(trials[trials["way"].isin(["full", "concat"])])) if len(trials) else set()
    for labels, group in groups(trials, keys):
        is_new = [answer not in in_one_turn for answer in _last_answers(group)]
        if len(ignored := group["ignored_turn"][is_new].dropna()):
            wrong = int((group["score"] == 0).sum())
            turns = range(2, int(group["shards"].max()) + 1)
            rows += [{**labels, "turn": turn, "count": int((ignored == turn).sum()), "wrong": wrong} for turn in turns]
    return pd.DataFrame(rows, columns=[*keys, "turn", "count", "wrong"])


def _last_answers(trials: pd.DataFrame) -> list[tuple[str, str, float]]:
    return [(row["agent"], row["instance"], row["answers"][-1]) for row in trials.to_dict("records")]


def curves(tasks: pd.DataFrame) -> pd.DataFrame:
    """Explore: `agent`, `task`, `way`, `query` (from 1), and the mean best so far of the agent (`value`) and of the
    baselines `random` and `explore_exploit` on the same problems."""
    keys, tables = labels_of(tasks, "explore"), []
    sources = {"value": "curve"} | {name: f"{name}_curve" for name in BASELINES}
    for labels, group in groups(with_all_tasks(trials_of(tasks, "explore"), "explore"), keys):
        means = {name: np.mean(group[column].tolist(), axis=0).round(6) for name, column in sources.items()}
        tables.append(pd.DataFrame({**labels, "query": range(1, len(means["value"]) + 1), **means}))
    return pd.concat(tables, ignore_index=True) if tables else pd.DataFrame(columns=[*keys, "query", *sources])
