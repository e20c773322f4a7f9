"""Which games a statistic is about, and what makes two games alike."""

from collections.abc import Collection

import pandas as pd

from negotiation.game import Conditions
from negotiation_analysis.tables.columns import GAME

DEAL = ("first_scenario", "repeat", "seed")
"""Games that share these share their scenarios and seating."""
SETTINGS = (*Conditions.model_fields, "repairs", "levels")


def played(table: pd.DataFrame) -> pd.DataFrame:
    """Without the rounds and messages that a fork copied from its source."""
    if "replayed" not in table:
        return table
    copied = table["replayed"].astype(bool)
    if "message" in table and "fork_message" in table:
        copied |= ((table["round"] == table["fork_round"]) & (table["message"] <= table["fork_message"])).fillna(False)
    return table[~copied] if copied.any() else table


def with_failed(rounds: pd.DataFrame, games: pd.DataFrame | None) -> pd.DataFrame:
    """`rounds`, and a row with no result for each round that a failed game of `games` was to play.

    Select the sides of a difference from this table, and it allows for whatever those games would have scored.
    """
    if games is None or not failed(games).any():
        return rounds
    lost = games.loc[failed(games), ["status", *(name for name in (*GAME, "mc_ratio", "mc_bucket") if name in rounds)]]
    starts = lost["fork_round"].fillna(1) if "fork_round" in lost else [1] * len(lost)
    numbers = pd.Series([range(start, end + 1) for start, end in zip(starts, lost["rounds"], strict=True)], lost.index)
    lost = lost.assign(round=numbers, scenario=lost["first_scenario"], replayed=False).explode("round")
    flags = {name: "boolean" for name in rounds.select_dtypes(bool) if name not in lost}
    return pd.concat([rounds.astype(flags), lost.astype({"round": int})], ignore_index=True)


def failed(table: pd.DataFrame) -> "pd.Series[bool]":
    """The rows that stand for failed games."""
    return table["status"].isin(["failed"]) if "status" in table else pd.Series(False, table.index, dtype=bool)


def main_games(table: pd.DataFrame, keep: Collection[str] = ()) -> pd.DataFrame:
    """The rows, of `rounds` or `games`, that a run's headline is about: no baseline, no repair, nothing replayed.

    Each preference gives way if no game meets it, so a run with only no-talk games, or only a repair, keeps those.
    Of a fork it keeps the whole control, as that is what the change is set against. Every level of the columns in
    `keep` stays.
    """
    rows = played(table)
    if "fork_arm" in rows and rows["fork_arm"].notna().any():
        return rows if "fork_arm" in keep else preferring(rows, rows["fork_arm"] == "control")
    for column, level in (("talk", True), ("transparent", False)):
        if column in rows and column not in keep:
            rows = preferring(rows, rows[column] == level)
    if "goal" not in keep and "transparent" in rows:
        # The joint goal marks a baseline only together with transparency.
        rows = preferring(rows, ~(rows["transparent"].astype(bool) & (rows["goal"] == "joint")))
    return rows if "repairs" in keep else preferring(rows, unrepaired(rows))


def preferring(rows: pd.DataFrame, wanted: "pd.Series[bool]") -> pd.DataFrame:
    return rows[wanted.fillna(False)] if wanted.any() else rows


def unrepaired(rows: pd.DataFrame) -> "pd.Series[bool]":
    return rows["repairs"] == ""


def unforked(rows: pd.DataFrame) -> pd.DataFrame:
    """A fork's games were picked for how they went, so they compare only with each other's endings."""
    return rows[rows["fork_game"].isna()] if "fork_game" in rows else rows


def alike(*but: str) -> list[str]:
    """The columns on which two games must agree to differ in nothing but these."""
    return [column for column in (*DEAL, "pair", *SETTINGS) if column not in but]
