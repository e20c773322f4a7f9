"""From estimates to the cells of tables and the marks of charts."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import pandas as pd

from negotiation_analysis.report.blocks import Cell, Prose, Tile
from negotiation_analysis.report.charts import Mark
from negotiation_analysis.report.words import MISSING, Unit, amount, span, star
from negotiation_analysis.stats import Estimate


class Found(NamedTuple):
    """One row of a table of estimates."""

    row: dict[Any, Any]
    estimate: Estimate


def each(table: pd.DataFrame) -> Iterator[Found]:
    return (Found(row, Estimate.of(row)) for row in table.to_dict("records"))


class Estimates(dict[Any, Estimate]):
    """A table of estimates by the values of its `keys`. What it lacks reads as an estimate without data."""

    def __init__(self, table: pd.DataFrame, *keys: str) -> None:
        super().__init__(
            (tuple(row[key] for key in keys) if len(keys) > 1 else row[keys[0]], estimate)
            for row, estimate in each(table)
        )

    def __missing__(self, key: object) -> Estimate:
        return Estimate()


def figure(estimate: Estimate, unit: Unit = "share", digits: int = 1, counted: bool = False) -> Cell:
    """`counted` shows the denominator too."""
    raw = {"": estimate.value, "low": estimate.low, "high": estimate.high, "n": estimate.n, "caveat": estimate.caveat}
    if estimate.failures:
        raw |= {"failed_first": estimate.failed_first, "failed_second": estimate.failed_second}
    parts = [span(estimate, unit, digits) + star(estimate), f"n={estimate.n:,}" * bool(counted and estimate.n)]
    detail = ", ".join(filter(None, [*parts, estimate.failures]))
    return Cell(amount(estimate.value, unit, digits), detail, raw, estimate.caveat)


def failures(differences: Mapping[str, Estimate]) -> Iterator[Prose]:
    """The failed games in each arm of each named difference, if there were any."""
    counts = [
        f"{found.failed_first:,} against {found.failed_second:,} in {name}"
        for name, found in differences.items()
        if found.failures
    ]
    if counts:
        yield Prose(
            f"Games failed: {'; '.join(counts)}. Each difference is of the pairs that finished, and its interval holds "
            "whatever the failed games would have scored."
        )


def explained(text: str, note: str) -> Cell:
    return Cell(text, note, {"": text, "note": note})


def number(value: Any, unit: Unit = "number", digits: int = 0) -> Cell:
    return Cell(amount(value, unit, digits), raw={"": None if pd.isna(value) else value})


def p_value(p: Any) -> Cell:
    if pd.isna(p):
        return Cell(MISSING, raw={"": None})
    return Cell("<0.001" if p < 0.001 else f"{p:.3f}", raw={"": p})


def tile(label: str, estimate: Estimate) -> Tile:
    interval = span(estimate)
    return Tile(label, amount(estimate.value), ", ".join(filter(None, [interval, estimate.caveat])))


def marks(row: int, estimate: Estimate, unit: Unit = "share", digits: int = 0, series: int = 0) -> list[Mark]:
    """One mark, or none if there is no data."""
    if estimate.value is None:
        return []
    text = amount(estimate.value, unit, digits) + star(estimate)
    return [Mark(row, estimate.value, estimate.low, estimate.high, (text,), series, caveat=estimate.caveat)]
