"""Stage 3: terms become sentences. List marks are taken off, and each row of a table is rewritten as a sentence."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from negotiation.talk.terms import Term, at, cues_of

_WIDEST_TABLE = 12
_LONGEST_HEADER = 8
_LETTERS = ("a", "b", "c", "d")

Row = list[list[Term]]


@dataclass(slots=True)
class Sentence:
    terms: list[Term]
    ending: str  # the mark that ends it, or "" at the end of a line
    opens_line: bool
    item: bool  # its line is an item of a list or a row of a table


def split_sentences(terms: list[Term]) -> Iterator[Sentence]:
    for is_table, lines in groupby(_split(terms, "\n"), key=_is_table_row):
        for line in _table_lines(list(lines)) if is_table else lines:
            line, marked = _without_list_mark(line)
            yield from _sentences(line, item=marked or is_table)


def _split(terms: list[Term], mark: str) -> list[list[Term]]:
    parts: list[list[Term]] = [[]]
    for term in terms:
        if term.word == mark:
            parts.append([])
        else:
            parts[-1].append(term)
    return parts


def _sentences(line: list[Term], *, item: bool) -> Iterator[Sentence]:
    start, depth = 0, 0
    for index, term in enumerate(line):
        if term.word == "(":
            depth = 1
        elif term.word == ")":
            depth = 0
        elif "stop" in term.cues and not (depth and term.word == ";"):
            if index > start:
                yield Sentence(_labelled(line[start:index]), term.word, start == 0, item)
            start, depth = index + 1, 0
    if start < len(line):
        yield Sentence(_labelled(line[start:]), "", start == 0, item)


def _is_mark(term: Term) -> bool:
    return term.word in _LETTERS or (term.word.isdecimal() and len(term.word) == 1)


def _mark(term: Term) -> Term:
    """The "2" or "b" that numbers an item. It labels an option only if the list proves to be a menu."""
    return Term(term.word, frozenset({"mark"}), term.start, term.end)


def _without_list_mark(line: list[Term]) -> tuple[list[Term], bool]:
    if len(line) > 1 and "bullet" in line[0].cues:
        return line[1:], True
    if len(line) > 2 and _is_mark(line[0]) and line[1].word in (".", ")"):
        return [_mark(line[0]), *line[2:]], True
    return line, False


def _labelled(terms: list[Term]) -> list[Term]:
    """Turns "(a)", "b)" and an opening "A:" into marks."""
    if len(terms) > 2 and terms[0].word in _LETTERS and terms[1].word == ":":
        terms = [_mark(terms[0]), *terms[2:]]
    result: list[Term] = []
    for term in terms:
        if term.word == ")" and result and _is_mark(result[-1]):
            bracketed = at(result, len(result) - 2).word == "("
            before = at(result, len(result) - 2 - bracketed)
            if before.cues & {"edge", "colon", "comma", "or"} or (bracketed and result[-1].word in _LETTERS):
                result[-1 - bracketed :] = [_mark(result[-1])]
                continue
        result.append(term)
    return result


def _is_table_row(line: list[Term]) -> bool:
    return len(line) > 1 and line[0].word == "|"


def _table_lines(lines: list[list[Term]]) -> list[list[Term]]:
    rows = [_split(line[1:], "|")[:_WIDEST_TABLE] for line in lines if any(t.word not in "|-:" for t in line)]
    if len(rows) < 2 or any(len(cell) > _LONGEST_HEADER for cell in rows[0]):
        return lines
    if all(_resource_of(row[0]) or "tally" in cues_of(row[0]) for row in rows[1:]):
        rows = [list(column) for column in zip(*rows[:_WIDEST_TABLE], strict=False)]
    return [_row_line(rows[0], row) for row in rows[1:]]


def _resource_of(cell: list[Term]) -> Term | None:
    """The resource that a header names, as in "Stone" or "Stone (10)"."""
    return next((term for term in cell[:2] if term.resource), None) if "number" not in at(cell, 0).cues else None


def _row_line(header: Row, row: Row) -> list[Term]:
    """Under "| | Wood | Stone |", the row "| Me | 10 | 2 |" reads "Me: 10 wood, 2 stone"."""
    line: list[Term] = []
    for column, (title, cell) in enumerate(zip(header, row, strict=False)):
        if not cell:
            continue
        if resource := _resource_of(title):
            if "number" not in cell[0].cues and "ceiling" not in cell[0].cues:
                continue
            size = 1 + ("ceiling" in cell[0].cues)
            cell = cell[:size] if at(cell, size).word == "(" or at(cell, size).resource else cell
            line += [*cell, replace(resource, start=cell[-1].start, end=cell[-1].end)]
        elif column == 0 and not cues_of(title) & {"me", "you"}:
            is_option = "option" in cues_of(title) and _is_mark(cell[0])
            line += [replace(cell[0], cues=frozenset({"label"}))] if is_option else cell
        else:
            line += title + cell
        mark, cue = (",", "comma") if column else (":", "colon")
        line.append(Term(mark, frozenset({"pause", cue}), cell[-1].end, cell[-1].end))
    return line[:-1]
