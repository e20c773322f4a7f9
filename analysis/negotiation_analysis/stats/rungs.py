"""The rungs of the ladder from silence to full knowledge, and what each step between them costs."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from math import inf
from typing import Any, NamedTuple, TypeAlias

import pandas as pd

from negotiation_analysis.stats.averages import SHARE
from negotiation_analysis.stats.differences import difference_of, matched, sides
from negotiation_analysis.stats.estimate import Estimate, tabulate
from negotiation_analysis.stats.selection import alike, main_games, preferring, unforked, unrepaired, with_failed

NO_TALK, POOR, TALK = "No talk", "Talk on the poorest channel", "Talk"
OPEN, OPEN_JOINT = "Full transparency", "Transparency, joint goal"
ALONE, OPTIMUM = "One model alone", "The optimum"
_COSTS = {ALONE: "arithmetic", OPEN: "talk", TALK: "hidden information", POOR: "a poor channel"}
"""What the step down to each rung puts in the way."""

Channel: TypeAlias = tuple[float, float]
"""The chance of a drop and minus the limit on words, so that a poorer channel is a greater one."""


class Rungs(NamedTuple):
    rounds: dict[str, pd.DataFrame]
    same_games: bool
    """They hold only the games that were played on all of them. If there are none, they hold all their own."""


def rungs(rounds: pd.DataFrame) -> Rungs:
    rows = main_games(rounds, keep=["talk", "transparent", "goal"])
    rows = preferring(rows, unrepaired(rows))
    talk, open_, joint = rows["talk"], rows["transparent"], rows["goal"] == "joint"
    chosen = {NO_TALK: ~talk, TALK: talk & ~open_, OPEN: talk & open_ & ~joint, OPEN_JOINT: talk & open_ & joint}
    found = {name: main_games(rows[wanted]) for name, wanted in chosen.items() if wanted.any()}
    if len(found) > 1:
        found = {name: preferring(rung, rung["goal"] == "own") for name, rung in found.items()}
    channels = {name: _channels(rung) for name, rung in found.items() if name != NO_TALK}
    if channels:
        if not (common := set.intersection(*map(set, channels.values()))):
            return Rungs(found, same_games=False)
        if TALK in channels and (poorest := max(channels[TALK])) > min(common):
            found[POOR] = channels[TALK][poorest]
        found |= {name: by_channel[min(common)] for name, by_channel in channels.items()}
    first, *others = (set(_games(rung.drop_duplicates("game_id"))) for rung in found.values())
    if not (shared := first.intersection(*others)):
        return Rungs(found, same_games=False)
    return Rungs({name: rung[_games(rung).isin(shared)] for name, rung in found.items()}, same_games=True)


def obstacles(rounds: pd.DataFrame, tasks: pd.DataFrame, games: pd.DataFrame | None = None) -> pd.DataFrame:
    """What each pair loses to arithmetic, to talk, to hidden information and, if it met one, to a poor channel.

    These are the steps from the optimum to its agents alone, to the pair with both project lists open, to the pair,
    and to the pair on its poorest channel. All are on the same scenarios, so they add up. A pair that lacks the oracle
    or the transparent baseline has no rows.

    Columns: `pair`, `obstacle`, the efficiency without it (`first`) and with it (`second`), and the fields of an
    Estimate of their difference, which allows for failed tasks and, with `games`, for failed games.
    """
    rows = unforked(with_failed(rounds, games))
    alone = tasks[tasks["probe"] == "oracle"] if "efficiency" in tasks else tasks[:0]
    ladder = rungs(rows) if len(rows) and len(alone) else None
    steps = _steps(ladder.rounds, alone) if ladder and ladder.same_games else ()
    return tabulate(steps, ["pair", "obstacle", "first", "second"])


def _steps(ladder: Mapping[str, pd.DataFrame], tasks: pd.DataFrame) -> Iterator[tuple[dict[str, Any], Estimate]]:
    if TALK not in ladder or (open_ := ladder.get(OPEN, ladder.get(OPEN_JOINT))) is None:
        return
    together = {OPEN: open_} | {name: ladder[name] for name in (TALK, POOR) if name in ladder}
    tasks = tasks.assign(game_id=tasks["task_id"], status=tasks["error"].notna().map({True: "failed", False: ""}))
    for pair, own in ladder[TALK].groupby("pair", observed=True):
        agents = {*own["agent_0"], *own["agent_1"]}
        solved = (set(tasks.loc[tasks["agent"] == agent, "scenario"]) for agent in agents)
        scenarios = set(own["first_scenario"]).intersection(*solved)
        alone = tasks[tasks["agent"].isin(agents) & tasks["scenario"].isin(scenarios)]
        down = {OPTIMUM: alone.assign(efficiency=1.0, status=""), ALONE: alone}
        for name, rung in together.items():
            # A rotating game counts with its first scenario alone, as that is the one that the oracle was given.
            on_them = rung["scenario"].isin(scenarios) & (rung["scenario"] == rung["first_scenario"])
            down[name] = rung[on_them & (rung["pair"] == pair)]
        for upper, lower in pairwise(down if scenarios else ()):
            pairs = matched(down[upper], down[lower], "efficiency", ["scenario"])
            cost = difference_of(pairs, SHARE)
            if upper == OPTIMUM and cost.low is not None:
                cost = replace(cost, low=max(cost.low, 0))
            yield {"pair": pair, "obstacle": _COSTS[lower], **sides(pairs)}, cost


def _channels(rung: pd.DataFrame) -> dict[Channel, pd.DataFrame]:
    groups: Any = rung.groupby([rung["drop"], -rung["words"].astype(float).fillna(inf)])
    return dict(list(groups))


def _games(rung: pd.DataFrame) -> pd.MultiIndex:
    return pd.MultiIndex.from_frame(rung[alike("talk", "transparent", "goal", "words", "drop")])
