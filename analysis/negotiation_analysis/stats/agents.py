"""What each agent adds to the joint result, and what it takes for itself.

Within one deal under one set of conditions, with rewards as parts of the optimum:

    seat 0's reward + seat 1's       = the deal's level     + adds[agent 0]  + adds[agent 1]
    (seat 0's reward - seat 1's) / 2 = seat 0's advantage   + takes[agent 0] - takes[agent 1]

Each deal is solved by least squares on its own, and a rating is the clustered mean over deals.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from negotiation_analysis.stats.averages import SHARE
from negotiation_analysis.stats.differences import bounded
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
    main = main_games(unforked(with_failed(rounds, games)))
    agents = sorted({*main["agent_0"], *main["agent_1"]})
    if not agents:
        return tabulate([], _LABELS)
    scores = main.assign(
        failed=failed(main),
        adds=main["efficiency"],
        takes=(main["reward_0"] - main["reward_1"]) / main["optimum"] / 2,
        **{f"seat_{seat}": pd.Index(agents).get_indexer(pd.Index(main[f"agent_{seat}"])) for seat in (0, 1)},
    )
    by_game = scores.groupby([*alike("pair"), "seat_0", "seat_1"], observed=True, dropna=False)
    results = by_game.agg({"adds": "mean", "takes": "mean", "failed": "all"}).reset_index()
    rows = [*_rate(results, agents, "adds", 1), *_rate(results, agents, "takes", -1)]
    return tabulate(sorted(rows, key=lambda row: row[0]["agent"]), _LABELS)


def _rate(games: pd.DataFrame, agents: list[str], measure: str, sign: int) -> Iterator[tuple[dict[str, Any], Estimate]]:
    seatings = list(zip(games["seat_0"].tolist(), games["seat_1"].tolist(), strict=True))
    planned = [np.asarray(deal) for deal in games.groupby(alike("pair"), observed=True, dropna=False).indices.values()]
    values, lost, identity = games[measure].to_numpy(dtype=float), games["failed"].to_numpy(bool), np.eye(len(agents))
    finished = [deal[~lost[deal]] for deal in planned]
    whole = _Design(tuple(sorted({seatings[row] for deal in finished for row in deal})), len(agents), sign)

    def per_deal(deals: list[Codes], contrast: Floats, advantage: float | None) -> "list[pd.Series[float]]":
        """The least and the most that the contrast can be in each deal. They are equal if no game of it failed."""
        designs = [
            _Design(tuple(seatings[row] for row in deal), len(agents), sign, advantage is None) for deal in deals
        ]
        weights = {design: _weights(design, contrast) for design in set(designs)}
        ends = np.array([np.where(lost, end, values) for end in _RANGES[measure]]) - (advantage or 0)
        terms = (
            None if (w := weights[it]) is None else w * ends[:, deal] for it, deal in zip(designs, deals, strict=True)
        )
        sums = np.array([(np.nan, np.nan) if it is None else (it.min(0).sum(), it.max(0).sum()) for it in terms])
        return [pd.Series(end).astype(float) for end in sums.T]

    for agent, name in enumerate(agents):
        peers = [peer for peer in range(len(agents)) if _weights(whole, identity[agent] - identity[peer]) is not None]
        rating = Estimate()
        if len(peers) > 1:
            contrast, advantage = identity[agent] - identity[peers].mean(axis=0), None
            found, _ = per_deal(finished, contrast, advantage)
            if measure == "takes" and found.isna().all():
                # No deal shows the seat's advantage by itself, so it comes from the whole run, where seats alternate.
                means = games[~lost].groupby(["seat_0", "seat_1"])[measure].mean().to_numpy(dtype=float)
                advantage = float(_solution(whole).inverse[-1] @ means)
                found, _ = per_deal(finished, contrast, advantage)
            least, most = per_deal(planned, contrast, advantage) if lost.any() else (found, found)
            own = sum(agent in seatings[row] for row in np.flatnonzero(lost))
            rows = games.iloc[[deal[0] for deal in planned]].reset_index(drop=True)
            rating = bounded(rows, found, (least, most), (own, int(lost.sum()) - own), Bounds(-1, 1))
        known = rating.value is not None
        compared_with = ", ".join(agents[peer] for peer in peers) if known else ""
        note = "" if known else _NOT_IDENTIFIED[measure]
        yield {"agent": name, "measure": measure, "compared_with": compared_with, "note": note}, rating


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
