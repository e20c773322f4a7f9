"""The comparisons that a study is designed for."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from negotiation.text import counted
from negotiation_analysis.stats.averages import SHARE, bounds_of
from negotiation_analysis.stats.differences import SIDES, difference_of, holm, matched, side, sides
from negotiation_analysis.stats.estimate import Estimate, tabulate
from negotiation_analysis.stats.selection import alike, main_games, preferring, unforked, with_failed


def contrasts(rounds: pd.DataFrame, column: str = "efficiency", games: pd.DataFrame | None = None) -> pd.DataFrame:
    """One row for each designed contrast that the run can make, between games that are alike in all else.

    Columns: `contrast` ("talk − no talk"), `measure`, the two sides' means `first` and `second`, the fields of an
    Estimate of their difference, and `p_holm`, corrected over the table's rows. For efficiency, two more rows split
    stable − shifting by seat, as that seat's reward over the optimum; they add up to the whole. With `games`, each
    row allows for the failed ones.
    """
    rounds = unforked(with_failed(rounds, games))
    table = tabulate(
        (
            ({"contrast": name, "measure": column, **sides(pairs)}, difference_of(pairs, bounds_of(rounds, column)))
            for name, pairs in (_candidates(rounds, column) if len(rounds) else ())
            if len(pairs)
        ),
        ["contrast", "measure", "first", "second"],
    )
    return table.assign(p_holm=holm(table["p"]))


def contrast(rounds: pd.DataFrame, games: pd.DataFrame, column: str, condition: str, *levels: object) -> Estimate:
    """The one row of `contrasts` that sets two levels of a condition against each other."""
    rounds = unforked(with_failed(rounds, games))
    pairs = _between(rounds, column, condition, *levels)
    return difference_of(pairs, bounds_of(rounds, column)) if len(pairs) else Estimate()


def _between(rounds: pd.DataFrame, column: str, condition: str, first: object, second: object) -> pd.DataFrame:
    one, other = (rounds[_at(rounds[condition], level)] for level in (first, second))
    return main_games(matched(one, other, column, alike(condition))) if len(one) and len(other) else rounds[:0]


def _candidates(rounds: pd.DataFrame, column: str) -> Iterator[tuple[str, pd.DataFrame]]:
    main, between = main_games(rounds), partial(_between, rounds, column)
    yield "talk − no talk", between("talk", True, False)
    yield "transparent − private", between("transparent", True, False)
    yield "lock − no lock", between("lock", True, False)
    for words in sorted(rounds["words"].dropna().unique(), reverse=True):
        yield f"no word limit − {counted(words, 'word')}", between("words", None, words)
    for drop in sorted(set(rounds["drop"]) - {0}):
        yield f"none dropped − {100 * drop:g}% dropped", between("drop", 0, drop)
    yield "stable − shifting", between("partner", "stable", "shifting")
    if column == "efficiency" and (main["partner"] == "shifting").any():
        yield "stable − shifting, fresh seat", _by_seat(main, fresh=True)
        yield "stable − shifting, remembering seat", _by_seat(main, fresh=False)
    yield "stable − strangers", between("partner", "stable", "strangers")
    remembering = preferring(main, main["partner"] == "stable")
    opening, game = remembering["round"] == 1, ["first_scenario", "game_id"]
    yield "first round − later rounds", matched(remembering[opening], remembering[~opening], column, game)
    if (main["agent_0"] == main["agent_1"]).nunique() > 1:
        yield "cross-play − self-play", _cross_against_self(main, column)


def _at(levels: "pd.Series[Any]", level: object) -> "pd.Series[bool]":
    return levels.isna() if level is None else levels.isin([level])


def _by_seat(main: pd.DataFrame, fresh: bool) -> pd.DataFrame:
    """A stable game has no fresh seat, so it is the seat that is fresh in its shifting twin."""
    twins = alike("partner")
    seats = main.loc[main["partner"] == "shifting", [*twins, "fresh_seat"]].drop_duplicates(twins)
    rows = main.filter([*alike(), "game_id", "status", "reward_0", "reward_1", "optimum"]).merge(seats, on=twins)
    reward = np.where((rows["fresh_seat"] == 0) == fresh, rows["reward_0"], rows["reward_1"])
    rows = rows.assign(share=reward / rows["optimum"])
    return matched(rows[rows["partner"] == "stable"], rows[rows["partner"] == "shifting"], "share", twins)


def _cross_against_self(main: pd.DataFrame, column: str) -> pd.DataFrame:
    """Each mixed pair against the mean of its two agents' self-play, so that a strong agent favours neither side."""
    keys, is_self = alike("pair"), main["agent_0"] == main["agent_1"]
    mixed, selves, bounds = main[~is_self], main[is_self], bounds_of(main, column)
    both = side(mixed, column, [*keys, "agent_0", "agent_1"], "first", bounds)
    for seat in ("agent_0", "agent_1"):
        both = both.merge(side(selves, column, [*keys, seat], f"self_{seat}", bounds), on=[*keys, seat])
    parts = ("", "_least", "_most")
    for part in parts:
        both[f"second{part}"] = (both[f"self_agent_0{part}"] + both[f"self_agent_1{part}"]) / 2
    both.loc[both[list(SIDES)].isna().any(axis=1), list(SIDES)] = np.nan
    # Mixed pairs share self-play games, so all those of one deal count as one comparison.
    deals = both.groupby(keys, observed=True, dropna=False)[[name + part for name in SIDES for part in parts]].mean()
    return deals.reset_index().merge(matched(mixed, selves, column, keys)[[*keys, "first_failed", "second_failed"]])


def alone_gap(rounds: pd.DataFrame, tasks: pd.DataFrame, games: pd.DataFrame | None = None) -> pd.DataFrame:
    """For each agent, its efficiency alone (the oracle baseline) minus that in a pair, on the scenarios of both.

    Columns: `agent`, `partner` ("itself", or "others" if it had no self-play), the means `alone` and `in_pair`, and
    the fields of an Estimate of their difference, which allows for failed tasks and, with `games`, for failed games.
    """
    rows = []
    main = main_games(unforked(with_failed(rounds, games)))
    solved = tasks[(tasks["probe"] == "oracle") & tasks["joint"].notna()] if "joint" in tasks else tasks[:0]
    for agent, alone in solved.groupby("agent", observed=True):
        seats = (main["agent_0"] == agent).astype(int) + (main["agent_1"] == agent).astype(int)
        # A rotating game counts with its first scenario alone, so that no game is in two clusters.
        together = main[(seats >= max(seats.max(), 1)) & (main["scenario"] == main["first_scenario"])]
        if len(pairs := _by_scenario(alone, together)):
            names = {"agent": agent, "partner": "itself" if seats.max() == 2 else "others"}
            names |= dict(zip(("alone", "in_pair"), sides(pairs).values(), strict=True))
            rows.append((names, difference_of(pairs, SHARE)))
    return tabulate(rows, ["agent", "partner", "alone", "in_pair"])


def _by_scenario(alone: pd.DataFrame, together: pd.DataFrame) -> pd.DataFrame:
    """Deals each scenario's tasks and games into as many lots as the scarcer side has, so that none is used twice."""
    status = np.where(alone["error"].notna(), "failed", "finished") if "error" in alone else "finished"
    alone = alone.assign(efficiency=alone["joint"] / alone["optimum"], game_id=alone["task_id"], status=status)
    lots = Counter(alone["scenario"]) & Counter(together.drop_duplicates("game_id")["scenario"])

    def dealt(rows: pd.DataFrame) -> pd.DataFrame:
        rows = rows[rows["scenario"].isin(lots)]
        once = rows.drop_duplicates("game_id").set_index("game_id").sort_index()
        lot = once.groupby("scenario").cumcount() % np.array([lots[name] for name in once["scenario"]], dtype=int)
        return rows.assign(lot=rows["game_id"].map(lot))

    return matched(dealt(alone), dealt(together), "efficiency", ["scenario", "lot"])
