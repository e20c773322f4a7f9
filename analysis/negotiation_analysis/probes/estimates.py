"""The tables that every probe has. Each begins with `agent`, then `task` and `way` where the probe has them."""

from collections.abc import Sequence

import pandas as pd

from negotiation.probes.explore.strategies import BASELINES
from negotiation_analysis.probes.details import chances, fewest_answers
from negotiation_analysis.probes.terms import ABOUT, MEASURES
from negotiation_analysis.probes.trials import groups, labels_of, trials_of, with_all_tasks
from negotiation_analysis.stats import Estimate, mean
from negotiation_analysis.stats.averages import SHARE
from negotiation_analysis.stats.differences import difference_of, matched, sides
from negotiation_analysis.stats.estimate import tabulate


def scores(tasks: pd.DataFrame, probe: str) -> pd.DataFrame:
    """Then `measure` and the fields of an Estimate. The first measure is the probe's main one."""
    rows = with_all_tasks(trials_of(tasks, probe), probe)
    return _means(rows, labels_of(tasks, probe), ABOUT[probe].scores)


def behaviours(tasks: pd.DataFrame, probe: str) -> pd.DataFrame:
    """As `scores`. Explore's tasks are not pooled, since each has its own unit of distance."""
    return _means(trials_of(tasks, probe, unreadable=True), labels_of(tasks, probe), ABOUT[probe].behaviours)


def differences(tasks: pd.DataFrame, probe: str) -> pd.DataFrame:
    """A way's score (`first`) minus that of the way or baseline `against` (`second`), paired by problem and repeat.

    `kept` is the first over the second. The fields of an Estimate follow, and allow for failed tasks.
    """
    keys, found = [key for key in labels_of(tasks, probe) if key != "way"], []
    for labels, group in groups(with_all_tasks(trials_of(tasks, probe, with_failed=True), probe), keys):
        for way, against in ABOUT[probe].comparisons:
            first, second = (group[group["way"] == name] for name in (way, against))
            if against in BASELINES:
                second = first.assign(score=first[f"{against}_score"])
            if len(pairs := matched(first, second, "score", ["scenario", "repeat"], SHARE)):
                means = sides(pairs)
                kept = means["first"] / means["second"] if means["second"] else None
                found.append(({**labels, "way": way, "against": against, **means, "kept": kept}, pairs))
    estimates = ((labels, difference_of(pairs, SHARE)) for labels, pairs in found)
    return tabulate(estimates, [*keys, "way", "against", "first", "second", "kept"])


def _means(rows: pd.DataFrame, keys: list[str], measures: Sequence[str]) -> pd.DataFrame:
    return tabulate(
        (
            ({**labels, "measure": measure}, _estimate(group, measure))
            for labels, group in groups(rows, keys)
            for measure in measures
        ),
        [*keys, "measure"],
    )


def _estimate(rows: pd.DataFrame, measure: str) -> Estimate:
    if measure == "pass_at_k":
        rows = chances(rows, fewest_answers(rows)).rename(measure).reset_index()
    elif measure in ("aptitude", "unreliability"):
        # One conversation has no spread, and would pass for a reliable one.
        repeats = rows[rows["scenario"].duplicated(keep=False)].groupby("scenario")["score"]
        high, low = repeats.quantile(0.9), repeats.quantile(0.1)
        rows = (high if measure == "aptitude" else high - low).rename(measure).reset_index()
    return mean(rows, measure, MEASURES[measure].bounds)
