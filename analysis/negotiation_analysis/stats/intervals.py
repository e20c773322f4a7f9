"""The one interval behind every figure, on plain arrays. docs/statistics.md gives the method and its coverage."""

import math
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtr, stdtrit

Floats: TypeAlias = NDArray[np.float64]
Codes: TypeAlias = NDArray[np.intp]

ALPHA = 0.05
# A few clusters can agree by chance, so their variance counts as at least this part of the games' own.
_LEAST_VARIANCE = 0.25
# How alike two games of one cluster are taken to be, when the data show too little variation to tell. A scenario
# may all but decide a result, until its games are seen to differ. Most of that cancels in a paired difference.
_ALIKE, _ALIKE_IF_DECIDED = 0.05, 0.5
_DIGITS = 9


class Bounds(NamedTuple):
    """The least and the most that one value can be."""

    low: float = -math.inf
    high: float = math.inf

    def of_difference(self) -> "Bounds":
        return Bounds(self.low - self.high, self.high - self.low)


class Sample(NamedTuple):
    """Each value with its game and its cluster, both numbered from 0 without gaps."""

    values: Floats
    games: Codes
    clusters: Codes
    weights: Floats | None = None

    @property
    def mean(self) -> float:
        return float(np.average(self.values, weights=self.weights))

    def shares(self, groups: Codes) -> Floats:
        """Each group's part of the whole weight."""
        sizes = np.bincount(groups, self.weights)
        return np.asarray(sizes / sizes.sum())


class Interval(NamedTuple):
    low: float
    high: float
    p: float | None = None


class Spread(NamedTuple):
    """The variance of a mean, and its degrees of freedom."""

    variance: float
    freedom: float

    @property
    def critical(self) -> float:
        return float(stdtrit(self.freedom, 1 - ALPHA / 2))


def mean_interval(sample: Sample, bounds: Bounds) -> Interval | None:
    """Wilson's interval at the effective sample size, carried over from rates to any values."""
    if sample.clusters.max() == 0:
        return None
    values, mean, spread, unseen = sample.values, sample.mean, spread_of(sample), _Unseen.of(sample, _ALIKE_IF_DECIDED)
    scatter = float(np.average((values - mean) ** 2, weights=sample.weights))

    def margin(extreme: float, bound: float) -> float:
        reach = abs(extreme - mean)
        if reach < 10**-_DIGITS:
            return unseen.margin(abs(bound - mean))
        # Were the true mean a part w of the way to the extreme, that part of all values would lie there, and their
        # variance would be (1 - w) * (scatter + w * reach²). This solves for the w at the edge of significance.
        k, ratio = spread.critical**2 * spread.variance / scatter, scatter / reach**2
        tilt = k * (1 - ratio)
        part = (tilt + math.sqrt(tilt**2 + 4 * (1 + k) * k * ratio)) / (2 * (1 + k))
        return max(part * reach, unseen.margin(abs(bound - mean)))

    return _within(bounds, mean - margin(values.min(), bounds.low), mean + margin(values.max(), bounds.high))


def difference_interval(sample: Sample, bounds: Bounds) -> Interval | None:
    """Student's interval for the mean of paired differences, and the p-value that agrees with it."""
    if sample.clusters.max() == 0:
        return None
    mean, spread, unseen = sample.mean, spread_of(sample), _Unseen.of(sample, _ALIKE)
    error, below, above = math.sqrt(spread.variance), mean - bounds.low, bounds.high - mean
    student = 2 * float(stdtr(spread.freedom, -abs(mean) / error)) if error else float(mean == 0)
    low = mean - max(spread.critical * error, unseen.margin(below))
    high = mean + max(spread.critical * error, unseen.margin(above))
    return _within(bounds, low, high, max(student, unseen.p(abs(mean), below if mean > 0 else above)))


def spread_of(sample: Sample) -> Spread:
    """The bias-reduced cluster variance (CR2)."""
    variance = max(_variance(sample, sample.clusters), _LEAST_VARIANCE * _variance(sample, sample.games))
    return Spread(variance, freedom_of(sample.shares(sample.clusters)))


def freedom_of(shares: Floats) -> float:
    """Bell and McCaffrey's degrees of freedom, from each cluster's share of the data: fewer the less equal they are."""
    odds = shares**2 / (1 - shares)
    return float(1 / ((shares**2).sum() + odds.sum() ** 2 - (odds**2).sum()))


def unseen_difference(games: float, clusters: float) -> float:
    """The reach of a difference's interval when every pair of games ties."""
    return _Unseen(_independent(games, clusters, _ALIKE), 1).margin(1)


class _Unseen(NamedTuple):
    """Room for games unlike any that were played. It is all of the interval when every game came out the same, and
    fades as more of them differ, for then their variance speaks for itself.

    The room is the share of games that could go unseen one time in forty. A scenario may all but decide a result, so
    its games count as correlated by 0.5. That falls to `0.5 / (1 + m)` once the games of `m` scenarios differ among
    themselves, down to the 0.05 that paired differences always use. As `k` games differ from the most common result,
    the room shrinks by `sqrt(1 + k)`."""

    independent_games: float
    weight: float

    @classmethod
    def of(cls, sample: Sample, correlation: float) -> "_Unseen":
        means = (np.bincount(sample.games, sample.values) / np.bincount(sample.games)).round(_DIGITS)
        unusual = len(means) - np.unique(means, return_counts=True)[1].max()
        one_of_each = np.zeros(sample.clusters.max() + 1)
        one_of_each[sample.clusters] = means[sample.games]
        mixed = len(np.unique(sample.clusters[means[sample.games] != one_of_each[sample.clusters]]))
        correlation = max(_ALIKE, correlation / (1 + mixed))
        shares = sample.shares(sample.clusters)
        return cls(_independent(len(means), float(1 / (shares**2).sum()), correlation), 1 / math.sqrt(1 + unusual))

    def margin(self, room: float) -> float:
        # How common a kind of game can be and still, one time in forty, not turn up once.
        share = float(1 - (ALPHA / 2) ** (1 / self.independent_games))
        return self.weight * room * share if math.isfinite(room) else 0

    def p(self, margin: float, room: float) -> float:
        if not math.isfinite(room):
            return 0
        missed = max(0, 1 - margin / (self.weight * room)) if room else 1
        return min(1, 2 * float(missed**self.independent_games))


def _independent(games: float, clusters: float, correlation: float) -> float:
    return games / (1 + (games / clusters - 1) * correlation)


def _variance(sample: Sample, groups: Codes) -> float:
    weights = np.ones(len(groups)) if sample.weights is None else sample.weights
    residuals = np.bincount(groups, weights * (sample.values - sample.mean)) / weights.sum()
    return float((residuals**2 / (1 - sample.shares(groups))).sum())


def _within(bounds: Bounds, low: float, high: float, p: float | None = None) -> Interval | None:
    low, high = round(float(max(low, bounds.low)), _DIGITS), round(float(min(high, bounds.high)), _DIGITS)
    return Interval(low, high, p) if low < high else None
