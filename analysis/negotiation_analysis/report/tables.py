"""A table as CSV, Markdown and LaTeX. In each, text stays text."""

import re
from collections.abc import Callable

import pandas as pd

from negotiation_analysis.export.writing import csv_text
from negotiation_analysis.report.blocks import Cell, Table
from negotiation_analysis.report.words import one_line, slug

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
# With what would make a bare address a link.
_MARKDOWN = re.compile(r"[\\`*_{}\[\]|#!~$^@&<>]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_LATEX = str.maketrans(
    {special: f"\\{special}" for special in "&%$#_{}"}
    # After the `\\` that ends a row, a bracket or a star would be read as its argument.
    | {special: f"{{{special}}}" for special in "[]*"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
        "−": r"\textminus{}",
        "–": "--",
        "†": r"\dag{}",
        "×": r"\texttimes{}",
        "→": r"\textrightarrow{}",
        "…": r"\dots{}",
    }
)


def as_csv(table: Table, footnote: str) -> str:
    """Unrounded, with shares from 0 to 1, and each interval and denominator in columns of its own."""
    names = [slug(header).replace("-", "_") for header in table.headers]
    if not all(names) or len(set(names)) < len(names):
        names = list(table.headers)
    rows = [
        {
            "_".join(filter(None, [name, part])): value
            for name, cell in zip(names, row, strict=True)
            for part, value in (cell.raw or {"": _text(cell)}).items()
        }
        for row in table.rows
    ]
    return csv_text(pd.DataFrame(rows, dtype=object).convert_dtypes())


def as_markdown(table: Table, footnote: str) -> str:
    rule = [":--" if index < table.text_columns else "--:" for index in range(len(table.headers))]
    header, *body = _escaped(table, _markdown)
    lines = [f"| {' | '.join(row)} |" for row in (header, rule, *body)]
    notes = _markdown(f"{table.caption} {footnote}".strip())
    return "\n".join([f"**{_markdown(table.title)}**", "", *lines, "", notes]).strip() + "\n"


def as_latex(table: Table, footnote: str) -> str:
    """A `tabular` for the booktabs package, with its caption as a comment."""
    header, *body = (" & ".join(row) + r" \\" for row in _escaped(table, _latex))
    columns = "l" * table.text_columns + "r" * (len(table.headers) - table.text_columns)
    caption = _latex(f"{table.title}. {table.caption} {footnote}".strip())
    lines = [rf"% \caption{{{caption}}}", rf"\begin{{tabular}}{{{columns}}}", r"\toprule", header, r"\midrule"]
    return "\n".join([*lines, *body, r"\bottomrule", r"\end{tabular}", ""])


WRITERS = {"csv": as_csv, "md": as_markdown, "tex": as_latex}


def _text(cell: Cell) -> str:
    text = cell.text or ", ".join(link.text for link in cell.links)
    return f"{text} ({cell.detail})" if cell.detail else text


def _escaped(table: Table, escape: Callable[[str], str]) -> list[list[str]]:
    return [list(map(escape, row)) for row in (table.headers, *([_text(cell) for cell in row] for row in table.rows))]


def _markdown(text: str) -> str:
    return _MARKDOWN.sub(lambda match: _ENTITIES.get(match[0], f"\\{match[0]}"), one_line(text))


def _latex(text: str) -> str:
    # Two hyphens, as in a flag, would be set as a dash.
    return "-{}".join(part.translate(_LATEX) for part in re.split("-(?=-)", one_line(text)))
