"""Tables as files. Whatever a model wrote stays text, in a spreadsheet and in a terminal."""

import io
import json
import re
from collections.abc import Iterator

import pandas as pd

from negotiation.text import printable

# Spreadsheets skip leading blanks, and some take the full-width signs for the usual ones.
_FORMULA = re.compile(r"\t|[\s\u200b\ufeff]*[=+\-@＝＋－＠]")
_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?")
_CHUNK = 5_000


def csv_text(table: pd.DataFrame) -> str:
    """CSV in which no cell opens as a formula and control characters are spelt out. Numbers stay numbers."""
    return "".join(csv_chunks(table))


def csv_chunks(table: pd.DataFrame) -> Iterator[str]:
    for index, chunk in enumerate(_chunks(table)):
        safe = _flat(chunk).rename(columns=_as_cell)
        for name in safe.columns[[not pd.api.types.is_numeric_dtype(dtype) for dtype in safe.dtypes]]:
            safe[name] = safe[name].astype(object).map(_as_cell)
        yield safe.to_csv(index=False, header=index == 0, lineterminator="\n")


def jsonl_chunks(table: pd.DataFrame) -> Iterator[str]:
    for chunk in _chunks(table):
        yield "".join(map(json_line, chunk.astype(object).where(chunk.notna(), None).to_dict("records")))


def json_line(value: object) -> str:
    """Loses nothing. A line with a character that a terminal would obey is written all in escapes."""
    line = json.dumps(value, ensure_ascii=False)
    return (line if printable(line) == line else json.dumps(value)) + "\n"


def parquet_bytes(table: pd.DataFrame) -> bytes:
    buffer = io.BytesIO()
    _flat(table).to_parquet(buffer, index=False)
    return buffer.getvalue()


def _chunks(table: pd.DataFrame) -> Iterator[pd.DataFrame]:
    return (table.iloc[start : start + _CHUNK] for start in range(0, max(len(table), 1), _CHUNK))


def _flat(table: pd.DataFrame) -> pd.DataFrame:
    """With each column of lists, mappings or mixed values as JSON text."""
    flat = table.copy()
    for name, column in table.items():
        if column.dtype == object and pd.api.types.infer_dtype(column).startswith("mixed"):
            flat[name] = column.map(_as_text, na_action="ignore").astype("string")
    return flat


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def _as_cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text
