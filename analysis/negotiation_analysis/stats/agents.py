"""What each agent adds to the joint result, and what it takes for itself.

Within one deal under one set of conditions, with rewards as parts of the optimum:

    seat 0's reward + seat 1's       = the deal's level     + adds[agent 0]  + adds[agent 1]
    (seat 0's reward - seat 1's) / 2 = seat 0's advantage   + takes[agent 0] - takes[agent 1]

Each deal is solved by least squares on its own, and a rating is the clustered mean over deals.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from negotiation_analysis.stats.averages import SHARE
from negotiation_analysis.stats.differences import bounded, holm
from negotiation_analysis.stats.estimate import Estimate, tabulate
from negotiation_analysis.stats.intervals import Bounds, Codes, Floats
from negotiation_analysis.stats.selection import alike, failed, main_games, unforked, with_failed

_LABELS = ["agent", "measure", "compared_with", "note"]
_NOT_IDENTIFIED = {
    "adds": "not identified: no other agent played the same games with the same partners",
    "takes": "not identified: it needs games against another agent, from both seats or with self-play beside them",
}
_RANGES = {"adds": SHARE, "takes": Bounds(-0.5, 0.5)}


class _Design(NamedTuple):
    """Who sat where in some games, as numbers below `agents`. `sign` is seat 1's in the equation."""

    seatings: tuple[tuple[int, int], ...]
    agents: int
    sign: int
    level: bool = True


def ratings(rounds: pd.DataFrame, games: pd.DataFrame | None = None) -> pd.DataFrame:
    """Two rows an agent, with `measure` "adds" and "takes", in parts of the optimum, from a run's main games.

    Both are relative to the mean of the agents in `compared_with`. Where the design cannot identify a rating its
    `value` is missing, and `note` says why. With `games`, each rating allows for the failed ones: `failed_first`
    counts those of the agent, and `failed_second` the others.
    """
    agents, results = _by_game(rounds, games)
    if not agents:
        return tabulate([], _LABELS)
    rows = [row for measure, sign in (("adds", 1), ("takes", -1)) for row in _rate(results, agents, measure, sign)]
    return tabulate(sorted(rows, key=lambda row: row[0]["agent"]), _LABELS)


def agent_differences(rounds: pd.DataFrame, games: pd.DataFrame | None = None) -> pd.DataFrame:
    """The efficiency that a pair gains with agent `first` in a seat in place of `second`: the gap in their `adds`.

    One row for each two agents that the run's main games can compare, the better one first, with the fields of an
    Estimate and `p_holm`. With `games`, each allows for the failed ones.
    """
    agents, results = _by_game(rounds, games)
    rows = []
    if results["adds"].notna().any():
        deals, identity = _Deals(results, agents, "adds", 1), np.eye(len(agents))
        for one, other in (pair for pair in combinations(range(len(agents)), 2) if deals.compares(*pair)):
            found = deals.estimate(identity[one] - identity[other], one)
            if (found.value or 0) < 0:
                one, other = other, one
                found = deals.estimate(identity[one] - identity[other], one)
            rows += [({"first": agents[one], "second": agents[other]}, found)] * (found.value is not None)
    table = tabulate(rows, ["first", "second"])
    return table.assign(p_holm=holm(table["p"]))


def _by_game(rounds: pd.DataFrame, games: pd.DataFrame | None) -> tuple[list[str], pd.DataFrame]:
    main = main_games(unforked(with_failed(rounds, games)))
    agents = sorted({*main["agent_0"], *main["agent_1"]})
    scores = main.assign(
        failed=failed(main),
        adds=main["efficiency"],
        takes=(main["reward_0"] - main["reward_1"]) / main["optimum"] / 2,
        **{f"seat_{seat}": pd.Index(agents).get_indexer(pd.Index(main[f"agent_{seat}"])) for seat in (0, 1)},
    )
    by_game = scores.groupby([*alike("pair"), "seat_0", "seat_1"], observed=True, dropna=False)
    return agents, by_game.agg({"adds": "mean", "takes": "mean", "failed": "all"}).reset_index()


def _rate(games: pd.DataFrame, agents: list[str], measure: str, sign: int) -> Iterator[tuple[dict[str, Any], Estimate]]:
    deals, identity = _Deals(games, agents, measure, sign), np.eye(len(agents))
    for agent, name in enumerate(agents):
        peers = [peer for peer in range(len(agents)) if deals.compares(agent, peer)]
        rating = deals.estimate(identity[agent] - identity[peers].mean(axis=0), agent) if len(peers) > 1 else Estimate()
        known = rating.value is not None
        compared_with = ", ".join(agents[peer] for peer in peers) if known else ""
        note = "" if known else _NOT_IDENTIFIED[measure]
        yield {"agent": name, "measure": measure, "compared_with": compared_with, "note": note}, rating


class _Deals:
    """One measure of some games, grouped by deal."""

    def __init__(self, games: pd.DataFrame, agents: list[str], measure: str, sign: int) -> None:
        self._games, self._agents, self._measure, self._sign = games, len(agents), measure, sign
        self._seatings = list(zip(games["seat_0"].tolist(), games["seat_1"].tolist(), strict=True))
        self._lost = games["failed"].to_numpy(bool)
        self._range = _RANGES[measure]
        self._planned = list(
            map(np.asarray, games.groupby(alike("pair"), observed=True, dropna=False).indices.values())
        )
        self._finished = [deal[~self._lost[deal]] for deal in self._planned]
        seen = {self._seatings[row] for deal in self._finished for row in deal}
        self._whole = _Design(tuple(sorted(seen)), len(agents), sign)

    def compares(self, one: int, other: int) -> bool:
        identity = np.eye(self._agents)
        return _weights(self._whole, identity[one] - identity[other]) is not None

    def estimate(self, contrast: Floats, agent: int) -> Estimate:
        """Failed games are counted as `agent`'s or as others'."""
        games, lost, advantage = self._games, self._lost, None
        found, _ = self._per_deal(self._finished, contrast, advantage)
        if self._sign < 0 and found.isna().all():
            # No deal shows the seat's advantage by itself, so it comes from the whole run, where seats alternate.
            means = games[~lost].groupby(["seat_0", "seat_1"])[self._measure].mean().to_numpy(dtype=float)
            advantage = float(_solution(self._whole).inverse[-1] @ means)
            found, _ = self._per_deal(self._finished, contrast, advantage)
        least, most = self._per_deal(self._planned, contrast, advantage) if lost.any() else (found, found)
        own = sum(agent in self._seatings[row] for row in np.flatnonzero(lost))
        rows = games.iloc[[deal[0] for deal in self._planned]].reset_index(drop=True)
        return bounded(rows, found, (least, most), (own, int(lost.sum()) - own), self._range.of_difference())

    def _per_deal(self, deals: list[Codes], contrast: Floats, advantage: float | None) -> "list[pd.Series[float]]":
        """The least and the most that the contrast can be in each deal. They are equal if no game of it failed."""
        seatings = (tuple(self._seatings[row] for row in deal) for deal in deals)
        designs = [_Design(seated, self._agents, self._sign, advantage is None) for seated in seatings]
        weights = {design: _weights(design, contrast) for design in set(designs)}
        values = self._games[self._measure].to_numpy(dtype=float)
        ends = np.array([np.where(self._lost, end, values) for end in self._range]) - (advantage or 0)
        terms = (
            None if (w := weights[it]) is None else w * ends[:, deal] for it, deal in zip(designs, deals, strict=True)
        )
        sums = np.array([(np.nan, np.nan) if it is None else (it.min(0).sum(), it.max(0).sum()) for it in terms])
        return [pd.Series(end).astype(float) for end in sums.T]


class _Solution(NamedTuple):
    matrix: Floats
    inverse: Floats


@lru_cache(maxsize=256)
def _solution(design: _Design) -> _Solution:
    """The matrix has a column for each agent, and a last one for the level."""
    first, second = np.array(design.seatings).T
    identity = np.eye(design.agents)
    matrix = np.column_stack([identity[first] + design.sign * identity[second], np.full(len(first), design.level)])
    return _Solution(matrix, np.linalg.pinv(matrix, rcond=1e-9).astype(float))


def _weights(design: _Design, contrast: Floats) -> Floats | None:
    """How the games' results sum to this contrast between agents; None if no sum of them does."""
    if not design.seatings:
        return None
    matrix, inverse = _solution(design)
    wanted = np.append(contrast, 0)
    weights: Floats = wanted @ inverse
    return weights if np.allclose(weights @ matrix, wanted, atol=1e-7) else None
