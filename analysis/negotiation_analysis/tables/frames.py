"""From rows to a DataFrame whose columns and types do not depend on what the rows happen to hold."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, TypeAlias

import pandas as pd

from negotiation.collector import collector_paused
from negotiation_analysis.tables.columns import Column

Row: TypeAlias = dict[str, Any]

_CHUNK = 10_000


def frame(rows: Iterable[Row], columns: Mapping[str, Column]) -> pd.DataFrame:
    """What a row lacks is missing. Rows are taken a chunk at a time, since they are far larger than the frame."""
    remaining = iter(rows)
    with collector_paused():
        chunks = [_typed(chunk, columns) for chunk in iter(lambda: list(islice(remaining, _CHUNK)), [])]
    return pd.concat(chunks, ignore_index=True) if chunks else _typed([], columns)


def _typed(rows: list[Row], columns: Mapping[str, Column]) -> pd.DataFrame:
    return pd.DataFrame(
        {name: pd.Series([row.get(name) for row in rows], dtype=column.dtype) for name, column in columns.items()}
    )
