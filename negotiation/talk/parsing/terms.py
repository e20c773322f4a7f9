"""Stage 1: text becomes terms, each a word or phrase with its cues and its place in the text."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain, repeat
from operator import attrgetter

from negotiation.talk.meaning import Amount
from negotiation.talk.parsing.lexicon import lexicon
from negotiation.talk.parsing.resources import resource_tree
from negotiation.talk.parsing.spelling import FIGURE, TOKEN, spell

NO_CUES: frozenset[str] = frozenset()
_NUMBER = frozenset({"number"})
_RESOURCE = frozenset({"resource"})
_NAME = frozenset({"name"})
_PROJECT = frozenset({"project", "name"})

_CUES = attrgetter("cues")
_UNSPOKEN = re.compile(r"~~[^~\n]{1,200}~~|</?[a-z_]{1,20}>")  # struck-out words, and tags
_DIGITS = re.compile(r"([0-9]+)")
_BEFORE_A_RESOURCE = frozenset({"number", "unit", "all", "fraction", "rest", "any", "abstain"})
_IN_A_KEY = frozenset({"me", "you", "player", "option", "round", "tally"})
_JOINS_A_NUMBER = frozenset({"times", "points", "round", "player"})


@dataclass(slots=True)
class Term:
    word: str
    cues: frozenset[str]
    start: int
    end: int
    value: int | float | None = None
    resource: str | None = None
    amount: Amount | None = None


_EDGE = Term("", frozenset({"edge"}), 0, 0)


def at(terms: list[Term], index: int) -> Term:
    """The term at `index`, or one with the cue "edge" beyond either end."""
    return terms[index] if 0 <= index < len(terms) else _EDGE


def cues_of(terms: list[Term]) -> frozenset[str]:
    if len(terms) < 2:
        return terms[0].cues if terms else NO_CUES
    return NO_CUES.union(*map(_CUES, terms))


def scan(text: str, resources: tuple[str, ...]) -> list[Term]:
    names, phrases = resource_tree(resources), lexicon().phrases
    words, spans = _words_and_spans(text, resources)
    name_starts, phrase_starts = names.longer, phrases.longer
    terms: list[Term] = []
    end = 0
    for index, word in enumerate(words):
        if index < end:
            continue
        start, stop = spans[index]
        if word in name_starts:
            name, after = names.longest(words, index)
            if name and ("sure" in name.cues or _expects_resource(terms, word, words[after : after + 2])):
                written, end = text[start : spans[after - 1][1]], after
                resource = written if written in name.resources else name.resources[0]
                # Later stages must not take a resource called "more" for the word.
                word = word if "sure" in name.cues else f"<{word}>"
                terms.append(Term(word, _RESOURCE, start, start + len(written), None, resource))
                continue
        phrase = phrase_starts.get(word)
        if phrase and phrase.longer and index + 1 < len(words) and words[index + 1] in phrase.longer:
            phrase, end = phrases.longest(words, index)
            word, stop = " ".join(words[index:end]), spans[end - 1][1]
        if phrase and phrase.cues:
            terms.append(Term(word, phrase.cues, start, stop, phrase.value))
        else:
            terms.append(Term(word, NO_CUES, start, stop) if word.isalpha() else _unlisted(word, start, stop))
    return terms


def _words_and_spans(text: str, resources: tuple[str, ...]) -> tuple[list[str], list[tuple[int, int]]]:
    if "~~" in text or "</" in text:
        text = _UNSPOKEN.sub(lambda found: " " * len(found[0]), text)
    tokens = list(TOKEN.finditer(text))
    spelled = list(map(_word_cutter(resources), map(re.Match.group, tokens)))
    spans = map(repeat, map(re.Match.span, tokens), map(len, spelled))  # each word of "I'll" has the token's span
    return list(chain.from_iterable(spelled)), list(chain.from_iterable(spans))


def _unlisted(word: str, start: int, end: int) -> Term:
    if len(word) < 10 and word.isascii() and word.isdecimal():
        return Term(word, _NUMBER, start, end, int(word))
    if figure := FIGURE.fullmatch(word):
        return Term(word, _NUMBER, start, end, float(word) if figure[1] else int(word))
    if "_" in word:
        return Term(word, _PROJECT if "project" in _cues(word.partition("_")[0]) else _NAME, start, end)
    return Term(word, NO_CUES, start, end)


def _expects_resource(before: list[Term], word: str, after: list[str]) -> bool:
    """Whether a doubtful name stands where only a resource could: "3 no", "all the dust", "on: 4", "W9"."""
    if before and not before[-1].cues.isdisjoint(_BEFORE_A_RESOURCE):
        return True
    if after and "number" in _unlisted(after[0], 0, 0).cues | _cues(after[0]) and not _cues(word):
        return True
    opens = not before or before[-1].word in (".", ",", "!")
    if opens and len(after) == 2 and after[0].isdecimal() and after[1] in (",", "."):  # "Scrap 9, wire 6."
        return True
    return len(after) == 2 and after[0] in (":", "x", "=") and after[1].isdecimal()


def _cues(word: str) -> frozenset[str]:
    phrase = lexicon().phrases.longer.get(word)
    return phrase.cues if phrase else NO_CUES


@lru_cache(maxsize=16)
def _word_cutter(resources: tuple[str, ...]) -> Callable[[str], tuple[str, ...]]:
    return lru_cache(maxsize=8192)(partial(_words, resources))


def _words(resources: tuple[str, ...], token: str) -> tuple[str, ...]:
    """Takes "3x", "6stone" and "my_order" apart, and leaves names such as "stone_wall" and "tower2" whole."""
    words = spell(token)
    if not words or words[0].isalpha():
        return words
    names = resource_tree(resources).longer
    if words[0] in names or _cues(words[0]):
        return words
    if "_" in words[0]:
        parts = words[0].split("_")
        apart = bool(_cues(parts[0]) & _IN_A_KEY) or parts[-1] in ("me", "you")
    else:
        parts = _DIGITS.split(words[0])
        apart = all(not part or part in names or _cues(part) & _JOINS_A_NUMBER for part in parts[::2])
    return (*filter(None, parts), *words[1:]) if apart else words
