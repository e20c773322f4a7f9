"""Stage 2: terms become sentences, without list marks, and with each listed project's name as one term."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from negotiation.talk.parsing.tables import is_table_row, split_at, table_as_lines, with_bars
from negotiation.talk.parsing.terms import Term, at

_LETTERS = ("a", "b", "c", "d")
_ROMAN = ("i", "ii", "iii", "iv")
_LONGEST_NAME = 12


@dataclass(slots=True)
class Sentence:
    terms: list[Term]
    ending: str  # the mark that ends it, or "" at the end of a line
    opens_line: bool
    item: bool  # its line is an item of a list or a row of a table


def split_sentences(terms: list[Term], cues: frozenset[str]) -> Iterator[Sentence]:
    """`cues` are those of all the terms. They tell which passes can be skipped."""
    for is_table, lines in groupby(with_bars(split_at(terms, "\n")) if "line" in cues else [terms], key=is_table_row):
        for marked_line in table_as_lines(list(lines)) if is_table else lines:
            line = _without_list_mark(marked_line)
            item = is_table or line is not marked_line
            for sentence in _sentences(_with_project_names(line) if "project" in cues else line, item=item):
                sentence.terms = _with_opening_mark(sentence.terms)
                if "bracket" in cues:
                    sentence.terms = _with_bracketed_marks(sentence.terms)
                yield sentence


def _sentences(line: list[Term], *, item: bool) -> Iterator[Sentence]:
    start, bracketed = 0, False
    for index, term in enumerate(line):
        if "bracket" in term.cues:
            bracketed = term.word == "("
        elif "stop" in term.cues and not (term.word == ";" and (bracketed or "pays" in at(line, index + 1).cues)):
            if index > start:
                yield Sentence(line[start:index], term.word, start == 0, item)
            start, bracketed = index + 1, False
    if start < len(line):
        yield Sentence(line[start:], "", start == 0, item)


def _could_mark(term: Term) -> bool:
    return term.word in _LETTERS or (term.word.isdecimal() and len(term.word) == 1)


def _mark(term: Term) -> Term:
    """The "2" or "b" that numbers an item. It labels an option only if the list proves to be a menu."""
    return Term(term.word, frozenset({"mark"}), term.start, term.end)


def _without_list_mark(line: list[Term]) -> list[Term]:
    if len(line) == 2 and (line[0].word, line[1].word) == ("+", "1"):
        return [Term("+1", frozenset({"yes"}), line[0].start, line[1].end)]
    if len(line) > 1 and "bullet" in line[0].cues and not (line[0].word == "+" and line[0].end == line[1].start):
        return line[1:]
    if len(line) > 2 and line[1].word in (".", ")") and _could_mark(line[0]):
        return [_mark(line[0]), *line[2:]]
    return line


def _with_opening_mark(terms: list[Term]) -> list[Term]:
    """As in "A: ..." and "First, ..."."""
    if len(terms) < 3:
        return terms
    for place, term in enumerate(terms[:3]):  # "Under the first, ..." and "The second option: ..."
        if "ordinal" in term.cues:
            end = place + 1 + ("option" in at(terms, place + 1).cues)
            if end > 1 and at(terms, end).word in (",", ":") and len(terms) > end + 3:
                return [_mark(term), *terms[end + 1 :]]
    is_letter = terms[1].word in (":", "→") and (
        terms[0].word in _LETTERS or (_could_mark(terms[0]) and terms[2].word in ("me", "you", "i"))
    )
    is_ordinal = terms[1].word in (",", ":") and "ordinal" in terms[0].cues
    return [_mark(terms[0]), *terms[2:]] if is_letter or is_ordinal else terms


def _with_bracketed_marks(terms: list[Term]) -> list[Term]:
    """As in "(a)" and "b)"."""
    result: list[Term] = []
    for term in terms:
        if term.word == ")" and result and (_could_mark(result[-1]) or result[-1].word in _ROMAN):
            opened = at(result, len(result) - 2).word == "("
            before = at(result, len(result) - 2 - opened)
            if before.cues & {"edge", "colon", "comma", "or", "menu"} or (opened and result[-1].word.isalpha()):
                result[-1 - opened :] = [_mark(result[-1])]
                continue
        result.append(term)
    return result


def _with_project_names(line: list[Term]) -> list[Term]:
    """In "My projects: NAME needs 3 stone and pays 9; NAME needs ...", a name may be made of any words at all."""
    result: list[Term] = []
    listing, resume = False, 0
    for index, term in enumerate(line):
        if index < resume:
            continue
        result.append(term)
        heading = term.word == ":" and "project" in at(line, index - 1).cues
        listing = listing or heading
        if (heading or (listing and term.word == ";")) and (resume := _recipe_verb(line, index + 1)):
            name = line[index + 1 : resume]
            words = " ".join(part.word for part in name)
            result.append(Term(words, frozenset({"project", "name"}), name[0].start, name[-1].end))
    return result


def _recipe_verb(line: list[Term], start: int) -> int:
    """The index of the "needs" that ends a name, or 0."""
    for index in range(start + 1, min(start + _LONGEST_NAME, len(line))):
        if line[index - 1].word == ";":
            break
        if line[index].word in ("needs", "requires") and "number" in at(line, index + 1).cues:
            return index
    return 0
