"""Which message a round turned on, from the results of endings played from each point of its talk.

Point k is the state after k messages, so message k lies between points k - 1 and k. Results are shares of the optimum.
"""

from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple, TypeAlias

import numpy as np

Results: TypeAlias = Sequence[Sequence[float]]
"""For each point, what its endings reached."""

ALPHA = 0.04
"""The most that the chance can be of confirming a fall that is not there."""
_MOST_STEPS = 2
# Keeps a few endings that happen to agree from passing for certainty.
_LEAST_SCATTER = 0.05


class Suspicion(NamedTuple):
    message: int | None
    """The likeliest turning point; None if the results show no fall at all."""
    weight: float
    """The part of the evidence for a fall that points at that message."""
    level: float
    """The weight of a curve with no step at all, beside those with a fall."""
    dispute: list[float]
    """For each point, how far the rival accounts disagree about it. More endings there settle the most."""


def suspect(results: Results) -> Suspicion:
    """Weigh every curve that is level but for one or two steps, and see where their largest falls lie.

    Pooling the points between steps is what lets a handful of endings at each of them say anything.
    """
    from scipy.special import softmax

    counts, sums = (np.array([measure(found) for found in results], dtype=float) for measure in (len, sum))
    squares, total = sum(value**2 for found in results for value in found), counts.sum()

    def score(unexplained: float, steps: int) -> float:
        """The Bayesian information criterion, with a further charge for the choice of each step's place."""
        scatter = max(0.0, unexplained) / total + _LEAST_SCATTER**2
        return float(-total / 2 * np.log(scatter) - steps * np.log(np.sqrt(total) * len(results) / 2))

    curves, scores, messages = [], [], []
    for steps in (found for n in range(1, _MOST_STEPS + 1) for found in combinations(range(1, len(results)), n)):
        sizes = np.add.reduceat(counts, (0, *steps))
        if not sizes.all():
            continue
        levels = np.add.reduceat(sums, (0, *steps)) / sizes
        falls = [before - after for before, after in pairwise(levels)]
        if max(falls) > 1e-9:
            scores.append(score(float(squares - sizes @ levels**2), len(steps)))
            curves.append(np.repeat(levels, np.diff((0, *steps, len(results)))))
            messages.append(steps[int(np.argmax(falls))])
    if not curves:
        return Suspicion(None, 0.0, 1.0, [0.0] * len(results))
    weights, level = softmax(scores), softmax([score(squares - sums.sum() ** 2 / total, 0), *scores])[0]
    by_message = np.bincount(messages, weights)
    dispute = weights @ (np.array(curves) - weights @ np.array(curves)) ** 2
    return Suspicion(int(by_message.argmax()), float(by_message.max()), float(level), dispute.tolist())


def is_confirmed(before: Sequence[float], after: Sequence[float]) -> bool:
    """Whether endings that played no part in choosing the message show a fall across it.

    A permutation test, because it holds its error rate for any shape of results and any number of them.
    """
    if min(len(before), len(after)) < 2:
        return False
    from scipy.stats import permutation_test

    found = permutation_test(
        (before, after),
        lambda first, second, axis: first.mean(axis) - second.mean(axis),
        vectorized=True,
        alternative="greater",
        n_resamples=4000,
        random_state=0,
    )
    return bool(found.pvalue <= ALPHA)
