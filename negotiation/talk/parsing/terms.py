"""Stage 1: text becomes terms, each a resource, a number, a listed phrase or an unknown word."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import accumulate, chain, count

from negotiation.talk.parsing.lexicon import Phrase, lexicon
from negotiation.talk.parsing.resources import resource_tree
from negotiation.talk.parsing.spelling import FIGURE, TOKEN, spell

_UNSPOKEN = re.compile(r"~~[^~\n]{1,200}~~|</?[a-z_]{1,20}>")  # struck-out words, and tags
_DIGITS = re.compile(r"([0-9]+)")
_BEFORE_A_RESOURCE = frozenset({"number", "unit", "all", "fraction", "rest", "any", "abstain"})
_IN_A_KEY = frozenset({"me", "you", "player", "option", "round", "tally"})
_JOINS_A_NUMBER = frozenset({"times", "points", "round", "player"})


@dataclass(slots=True)
class Terms:
    """A message, term by term. Later stages mask parts of `shape`, and never move a term from its index."""

    text: str
    phrases: list[Phrase]
    shape: str
    words: list[str]
    first_words: list[int]  # of each term, and of what would follow the last
    word_counts: list[int]  # up to the end of each token, since "I'll" is two words
    offsets: list[int]  # in the text, of the start and the end of each token in turn

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where these terms are in the text."""
        first = bisect_right(self.word_counts, self.first_words[start])
        last = bisect_right(self.word_counts, self.first_words[end] - 1)
        return self.offsets[2 * first], self.offsets[2 * last + 1]

    def written(self, start: int, end: int) -> str:
        return self.text[slice(*self.span(start, end))]

    def spelled(self, start: int, end: int) -> list[str]:
        return self.words[self.first_words[start] : self.first_words[end]]


def scan(text: str, resources: tuple[str, ...]) -> Terms:
    pieces = TOKEN.split(_UNSPOKEN.sub(lambda found: " " * len(found[0]), text))
    spelled = list(map(_word_cutter(resources), pieces[1::2]))
    words = list(chain.from_iterable(spelled))
    phrases, first_words = _longest_phrases(words, resource_tree(resources))
    shape = "".join([phrase.symbol for phrase in phrases])
    word_counts, offsets = list(accumulate(map(len, spelled))), list(accumulate(map(len, pieces)))
    return Terms(text, phrases, shape, words, [*first_words, len(words)], word_counts, offsets)


def _longest_phrases(words: list[str], names: Phrase) -> tuple[list[Phrase], list[int]]:
    listed = lexicon().phrases
    name_starts, phrase_starts = names.longer, listed.longer
    phrases: list[Phrase] = []
    first_words, end = [], 0
    for index, word, following in zip(count(), words, [*words[1:], ""], strict=False):
        if index < end:
            continue
        first_words.append(index)
        if word in name_starts:
            name, after = names.longest(words, index)
            if name and ("sure" in name.cues or _expects_resource(phrases, word, words[after : after + 2])):
                phrases.append(name)
                end = after
                continue
        phrase = phrase_starts.get(word)
        if phrase and following in phrase.longer:
            phrase, end = listed.longest(words, index)
        phrases.append(phrase if phrase and phrase.cues else _unlisted(word))
    return phrases, first_words


@lru_cache(maxsize=8192)
def _unlisted(word: str) -> Phrase:
    kind, value = "unknown", None
    if figure := FIGURE.fullmatch(word):
        kind, value = "number", float(word) if figure[1] else int(word)
    elif "_" in word:
        kind = "project name" if "project" in _cues(word.partition("_")[0]) else "name"
    elif not word.isascii():
        kind = "alien" if unicodedata.category(word[0]).startswith("L") else "pad"
    return Phrase(frozenset(kind.split()), lexicon().made[kind], value)


def _expects_resource(before: list[Phrase], word: str, after: list[str]) -> bool:
    """Whether a doubtful name stands where only a resource could: "3 no", "all the dust", "on: 4", "W9"."""
    if before and not before[-1].cues.isdisjoint(_BEFORE_A_RESOURCE):
        return True
    if after and after[0].isdecimal() and not _cues(word):
        return True
    return len(after) == 2 and after[0] in (":", "x", "=") and after[1].isdecimal()


def _cues(word: str) -> frozenset[str]:
    phrase = lexicon().phrases.longer.get(word)
    return phrase.cues if phrase else frozenset()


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
