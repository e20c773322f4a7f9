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

from negotiation_analysis.stats.averages import estimate
from negotiation_analysis.stats.estimate import Estimate, tabulate
from negotiation_analysis.stats.intervals import Bounds, Floats, difference_interval
from negotiation_analysis.stats.selection import alike, main_games, unforked

_LABELS = ["agent", "measure", "compared_with", "note"]
_NOT_IDENTIFIED = {
    "adds": "not identified: no other agent played the same games with the same partners",
    "takes": "not identified: it needs games against another agent, from both seats or with self-play beside them",
}


class _Design(NamedTuple):
    """Who sat where in some games, as numbers below `agents`. `sign` is seat 1's in the equation."""

    seatings: tuple[tuple[int, int], ...]
    agents: int
    sign: int
    level: bool = True


def ratings(rounds: pd.DataFrame) -> pd.DataFrame:
    """Two rows an agent, with `measure` "adds" and "takes", in parts of the optimum, from a run's main games.

    Both are relative to the mean of the agents in `compared_with`. Where the design cannot identify a rating its
    `value` is missing, and `note` says why.
    """
    main = main_games(unforked(rounds))
    agents = sorted({*main["agent_0"], *main["agent_1"]})
    if not agents:
        return tabulate([], _LABELS)
    scores = main.assign(
        adds=main["efficiency"],
        takes=(main["reward_0"] - main["reward_1"]) / main["optimum"] / 2,
        **{f"seat_{seat}": pd.Index(agents).get_indexer(pd.Index(main[f"agent_{seat}"])) for seat in (0, 1)},
    )
    by_game = scores.groupby([*alike("pair"), "seat_0", "seat_1"], observed=True, dropna=False)
    games = by_game[["adds", "takes"]].mean().reset_index()
    rows = [*_rate(games, agents, "adds", 1), *_rate(games, agents, "takes", -1)]
    return tabulate(sorted(rows, key=lambda row: row[0]["agent"]), _LABELS)


def _rate(games: pd.DataFrame, agents: list[str], measure: str, sign: int) -> Iterator[tuple[dict[str, Any], Estimate]]:
    seatings = list(zip(games["seat_0"].tolist(), games["seat_1"].tolist(), strict=True))
    deals = list(games.groupby(alike("pair"), observed=True, dropna=False).indices.values())
    designs = [_Design(tuple(seatings[row] for row in deal), len(agents), sign) for deal in deals]
    whole = _Design(tuple(sorted(set(seatings))), len(agents), sign)
    values, identity = games[measure].to_numpy(dtype=float), np.eye(len(agents))
    for agent, name in enumerate(agents):
        peers = [peer for peer in range(len(agents)) if _weights(whole, identity[agent] - identity[peer]) is not None]
        contrast = identity[agent] - identity[peers].mean(axis=0)
        found = _per_deal(designs, [values[deal] for deal in deals], contrast)
        if measure == "takes" and np.isnan(found).all():
            # No deal shows the seat's advantage by itself, so it is taken from the whole run, where seats alternate.
            means = games.groupby(["seat_0", "seat_1"])[measure].mean().to_numpy(dtype=float)
            even = values - _solution(whole).inverse[-1] @ means
            found = _per_deal([d._replace(level=False) for d in designs], [even[deal] for deal in deals], contrast)
        rating = Estimate()
        if len(peers) > 1:
            rows = games.iloc[[deal[0] for deal in deals]]
            rating = estimate(rows, pd.Series(found.round(12)), Bounds(-1, 1), difference_interval)
        known = rating.value is not None
        compared_with = ", ".join(agents[peer] for peer in peers) if known else ""
        note = "" if known else _NOT_IDENTIFIED[measure]
        yield {"agent": name, "measure": measure, "compared_with": compared_with, "note": note}, rating


def _per_deal(designs: list[_Design], values: list[Floats], contrast: Floats) -> Floats:
    weights = {design: _weights(design, contrast) for design in set(designs)}
    found = (np.nan if (w := weights[design]) is None else w @ y for design, y in zip(designs, values, strict=True))
    return np.fromiter(found, dtype=float)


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
    matrix, inverse = _solution(design)
    wanted = np.append(contrast, 0)
    weights: Floats = wanted @ inverse
    return weights if np.allclose(weights @ matrix, wanted, atol=1e-7) else None
