"""The record that every statistic returns."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any, Literal, Self

import pandas as pd

Clustering = Literal["scenario", "source game", "game", "ending"]
_SCOPES: dict[Clustering, str] = {
    "scenario": "",
    "source game": "these scenarios only",
    "game": "these scenarios only",
    "ending": "this source game only",
}

TOO_FEW = "too few to rule out"
WIDENED = "widened for failed games"
"""What `why` holds when nothing varied, and when games failed."""


@dataclass(frozen=True, slots=True)
class Estimate:
    """A figure with its 95% interval. What the data cannot give is None, never NaN."""

    value: float | None = None
    low: float | None = None
    high: float | None = None
    n: int = 0
    """The denominator: rows for a mean, matched pairs for a difference."""
    games: int = 0
    """Games behind a mean, matched pairs behind a difference."""
    clusters: int = 0
    clustered_by: Clustering = "game"
    these_scenarios_only: bool = True
    """There were too few scenarios to say anything about others."""
    p: float | None = None
    """For a difference: two-sided, against zero, and below 0.05 exactly when the interval leaves zero out."""
    failed_first: int = 0
    """For a difference: failed games on its first side. The interval holds whatever they would have scored."""
    failed_second: int = 0
    why: str = ""
    """Why there is no value, or no interval, or so wide a one."""

    @property
    def caveat(self) -> str:
        """What a reader must be told beside the figure; empty if nothing."""
        if self.value is None:
            return self.why or "no data"
        if self.low is None:
            return f"no interval: {self.why or ('one game' if self.games < 2 else 'no variation')}"
        return "; ".join(filter(None, [_SCOPES[self.clustered_by], self.why]))

    @property
    def failures(self) -> str:
        """The failed games on each side of a difference, in words; empty if there were none."""
        failed = self.failed_first or self.failed_second
        return f"failed: {self.failed_first:,} against {self.failed_second:,}" if failed else ""

    @classmethod
    def of(cls, row: Any) -> Self:
        """From a row of one of this package's tables: a Series, a dict or an item of `itertuples`."""
        cells = row._asdict() if isinstance(row, tuple) and hasattr(row, "_asdict") else row
        return cls(**{name: _plain(cells[name]) for name in FIELDS if name in cells})


FIELDS = tuple(field.name for field in fields(Estimate))


def tabulate(rows: Iterable[tuple[Mapping[str, Any], Estimate]], labels: Sequence[str]) -> pd.DataFrame:
    """One row an estimate, after its labels. The columns are there even when no row is."""
    table = pd.DataFrame([{**names, **asdict(estimate)} for names, estimate in rows], columns=[*labels, *FIELDS])
    return table.astype(dict.fromkeys(("value", "low", "high", "p"), float))


def _plain(cell: Any) -> Any:
    return None if pd.isna(cell) else cell.item() if hasattr(cell, "item") else cell
