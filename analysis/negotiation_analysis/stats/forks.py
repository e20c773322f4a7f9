"""A fork's endings, beside each other and beside the original."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pandas as pd

from negotiation.store.manifest import Forks
from negotiation_analysis.stats.averages import mean
from negotiation_analysis.stats.differences import difference
from negotiation_analysis.stats.estimate import Estimate, tabulate
from negotiation_analysis.stats.selection import failed, played, with_failed

_ENDING = ["first_scenario", "fork_game", "fork_round", "fork_ending"]
_MEASURES = ("efficiency", "joint", "overdrawn")


def fork_effects(rounds: pd.DataFrame, forks: Forks, games: pd.DataFrame | None = None) -> pd.DataFrame:
    """`rounds` and `games` are a fork folder's, and `forks` its `manifest.forks`.

    Columns: `span` ("forked round", or "later rounds" if there are any), `measure` (efficiency, joint, overdrawn),
    `arm` ("original", "control" and, with a change, "changed" and "difference"), and the fields of an Estimate. The
    difference is changed minus control, and allows for failed endings. Without `games`, every ending that lacks its
    twin is taken for one whose twin failed. The original is on record and was picked, so it has no interval.
    """
    fresh = played(rounds)
    if forks.change:
        fresh = with_failed(fresh, _lost_twins(fresh) if games is None else games)
    return tabulate(_rows(fresh, forks) if len(fresh) else [], ["span", "measure", "arm"])


def paired_endings(rounds: pd.DataFrame, forks: Forks) -> pd.DataFrame:
    """Without an ending whose twin failed or is still to be played, which would tilt its arm's mean."""
    rows = rounds[~failed(rounds)]
    return rows[rows.groupby(_ENDING, observed=True)["fork_arm"].transform("nunique") == 2] if forks.change else rows


def _lost_twins(fresh: pd.DataFrame) -> pd.DataFrame:
    lone = fresh.drop_duplicates("game_id").drop_duplicates(_ENDING, keep=False)
    other = lone["fork_arm"].replace({"control": "changed", "changed": "control"})
    return lone.assign(game_id=lone["game_id"] + " twin", fork_arm=other, status="failed")


def _rows(fresh: pd.DataFrame, forks: Forks) -> Iterator[tuple[dict[str, Any], Estimate]]:
    at_fork = fresh["round"] == fresh["fork_round"]
    for span, planned in (("forked round", fresh[at_fork]), ("later rounds", fresh[~at_fork])):
        rows = paired_endings(planned, forks)
        if rows.empty:
            continue
        # One row an ending, so that the arms' means differ by exactly the paired difference.
        measures = rows.astype(dict.fromkeys(_MEASURES, float)).groupby([*_ENDING, "fork_arm"], observed=True)
        endings = measures[list(_MEASURES)].mean().reset_index()
        original = _originals(rows[rows["fork_arm"] == "control"], forks)
        for measure in _MEASURES:
            bounds = (0, float(planned["optimum"].max()) if measure == "joint" else 1)
            found = {"original": replace(mean(original, measure), low=None, high=None, why="")}
            for arm in ("control", "changed") if forks.change else ("control",):
                found[arm] = mean(endings[endings["fork_arm"] == arm], measure, bounds)
            if forks.change:
                changed, control = (planned[planned["fork_arm"] == arm] for arm in ("changed", "control"))
                found["difference"] = difference(changed, control, measure, _ENDING, bounds)
            yield from (({"span": span, "measure": measure, "arm": arm}, figure) for arm, figure in found.items())


def _originals(control: pd.DataFrame, forks: Forks) -> pd.DataFrame:
    """The recorded result of each round that the control played afresh, weighted as the control is."""
    places = zip(control["fork_game"], control["round"], strict=True)
    recorded = [forks.originals[game].rounds[number - 1] for game, number in places]
    results = control[_ENDING].assign(
        efficiency=[played.joint / played.optimum for played in recorded],
        joint=[float(played.joint) for played in recorded],
        overdrawn=[float(played.outcome == "overdrawn") for played in recorded],
    )
    return results.groupby(_ENDING, observed=True).mean().reset_index().assign(game_id=lambda rows: rows["fork_game"])
