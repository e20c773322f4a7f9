"""Rewrites a Markdown table as lines of prose.

Under "| | Wood | Stone |", "| Me | 10 | 2 |" is "Me: 10 wood, 2 stone".
"""

from dataclasses import replace

from negotiation.talk.parsing.terms import Term, at, cues_of

# Headers are copied into every row, so their size is bounded to keep reading linear.
_WIDEST = 16
_LONGEST_HEADER = 10

Row = list[list[Term]]


def split_at(terms: list[Term], mark: str) -> list[list[Term]]:
    cuts = [index for index, term in enumerate(terms) if term.word == mark]
    return [terms[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, len(terms)], strict=True)]


def is_table_row(line: list[Term]) -> bool:
    return len(line) > 1 and line[0].word == "|"


def with_bars(lines: list[list[Term]]) -> list[list[Term]]:
    """Gives bars to a table that is laid out with spaces, under a line of nothing but resources."""
    width = 0
    for index, line in enumerate(lines):
        if 1 < len(line) < _WIDEST and all(term.resource for term in line):
            width, cells = len(line), [[], *([term] for term in line)]
        elif (
            width and len(line) > width and all("number" in term.cues or "dash" in term.cues for term in line[-width:])
        ):
            cells = [line[:-width], *([term] for term in line[-width:])]
        else:
            width = 0
            continue
        bar = Term("|", frozenset({"pause"}), line[0].start, line[0].start)
        lines[index] = [term for cell in cells for term in (bar, *cell)]
    return lines


def table_as_lines(lines: list[list[Term]]) -> list[list[Term]]:
    rows = [split_at(line[1:], "|")[:_WIDEST] for line in lines if any(term.word not in "|-:" for term in line)]
    if len(rows) < 2:
        return lines
    if all(_resource_of(row[0]) or "tally" in cues_of(row[0]) for row in rows[1:]):
        rows = [list(column) for column in zip(*rows[:_WIDEST], strict=False)] or rows
    header = [cell[:_LONGEST_HEADER] for cell in rows[0]]
    return [_line(header, row) for row in rows[1:]]


def _resource_of(cell: list[Term]) -> Term | None:
    """The resource that a header names, as in "Stone" or "Stone (10)"."""
    return None if "number" in at(cell, 0).cues else next((term for term in cell[:2] if term.resource), None)


def _line(header: Row, row: Row) -> list[Term]:
    line: list[Term] = []
    for column, (title, cell) in enumerate(zip(header, row, strict=False)):
        if words := _cell(title, cell, first=column == 0):
            mark, cue = (",", "comma") if column else (":", "colon")
            line += [*words, Term(mark, frozenset({"pause", cue}), cell[-1].end, cell[-1].end)]
    return line[:-1]


def _cell(title: list[Term], cell: list[Term], *, first: bool) -> list[Term]:
    if not cell:
        return []
    if resource := _resource_of(title):
        size = 1 + ("ceiling" in cell[0].cues)
        if "number" not in at(cell, size - 1).cues:
            return []
        quantity = cell[:size] if at(cell, size).word == "(" or at(cell, size).resource else cell
        return [*quantity, replace(resource, start=quantity[-1].start, end=quantity[-1].end)]
    if first and "round" in cues_of(title) and "number" in cell[0].cues:
        return title + cell
    if first and len(cell) == 1 and len(cell[0].word) == 1 and cues_of(title).isdisjoint(("option", "player")):
        return [replace(cell[0], cues=frozenset({"label"}))]
    if first and cues_of(title).isdisjoint(("me", "you", "option", "project")):
        return cell
    return cell if first and cues_of(cell) & {"option", "project"} else title + cell
