"""A column for each of a study's own factors."""

from collections import Counter

import pandas as pd

from negotiation.store.manifest import Factor, Manifest
from negotiation.store.records import GameRecord
from negotiation_analysis.labels.built_in import LABELS
from negotiation_analysis.tables.columns import COLUMNS, TEXT

_TAKEN = {*LABELS, "broken", "unclear", "own_share", *(name for table in COLUMNS.values() for name in table)}


def factor_columns(manifest: Manifest) -> dict[str, Factor]:
    """`persona@0` is the column `persona`, unless another factor has that name too."""
    uses = Counter(factor.name for factor in manifest.factors)
    names = (factor.name if uses[factor.name] == 1 else factor.key for factor in manifest.factors)
    return {"factor_" * (name in _TAKEN) + name: factor for name, factor in zip(names, manifest.factors, strict=True)}


def with_factors(table: pd.DataFrame, manifest: Manifest, games: dict[str, GameRecord]) -> pd.DataFrame:
    """They follow `levels`. One whose name a user's label has taken gives way."""
    for place, (column, factor) in enumerate(factor_columns(manifest).items(), list(table).index("levels") + 1):
        levels = {name: factor.level_in(game.levels) for name, game in games.items()}
        table.insert(place, "factor_" * (column in table) + column, table["game_id"].map(levels).astype(TEXT))  # type: ignore[call-overload]
    return table
