"""Stage 1: text becomes terms, each a word or phrase with its cues and its place in the text."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from negotiation.talk.lexicon import Phrase, lexicon
from negotiation.talk.meaning import Amount

NO_CUES: frozenset[str] = frozenset()
_NUMBER = frozenset({"number"})
_RESOURCE = frozenset({"resource"})
_PROJECT = frozenset({"project", "name"})
_NAME = frozenset({"name"})

# No branch can match more than a few characters and then fail, so scanning is linear.
_TOKEN = re.compile(
    r"""
      [0-9]{1,3}(?:,[0-9]{3}){1,2}(?![0-9]) | [0-9]{1,9}\.[0-9]+                # 1,000 and 4.5
    | [^\W_][\w\u0300-\u036f]*(?:['’][^\W\d_]+)?                                # a word, with its 'll or 's
    | -> | => | <= | \n
    | (?<![^\W\d_])- | -(?![^\W\d_])                                            # a dash, but not a hyphen
    | [^\s\-*_`"'’‘“”\#~\\\ufe0f\ufeff\u200b-\u200f\U0001f3fb-\U0001f3ff]      # any other mark but markup
    """,
    re.VERBOSE,
)
_DIGITS = re.compile(r"([0-9]+)")
_FIGURE = re.compile(r"[0-9]{1,9}(\.[0-9]+)?")
_ACCENTS = dict.fromkeys(range(0x300, 0x370))

_BEFORE_A_RESOURCE = frozenset({"number", "unit", "all", "half", "rest", "any"})
_STARTS_A_LABEL = frozenset({"me", "you", "player", "option", "round", "tally"})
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


EDGE = Term("", frozenset({"edge"}), 0, 0)
"""Stands for whatever lies beyond either end of a list of terms."""


def at(terms: list[Term], index: int) -> Term:
    return terms[index] if 0 <= index < len(terms) else EDGE


def cues_of(terms: list[Term]) -> frozenset[str]:
    return NO_CUES.union(*[term.cues for term in terms])


def scan(text: str, resources: tuple[str, ...]) -> list[Term]:
    names, phrases = _resource_tree(resources), lexicon().phrases
    words: list[str] = []
    spans: list[tuple[int, int]] = []
    for token in _TOKEN.finditer(text):
        for word in _words(token[0], resources):
            words.append(word)
            spans.append(token.span())

    terms: list[Term] = []
    index = 0
    while index < len(words):
        word, start = words[index], spans[index][0]
        if word in names.longer:
            name, end = names.longest(words, index)
            if name and ("sure" in name.cues or _expects_resource(terms, words[end : end + 2])):
                stop = spans[end - 1][1]
                resource = text[start:stop] if text[start:stop] in name.resources else name.resources[0]
                terms.append(Term(word, _RESOURCE, start, stop, None, resource))
                index = end
                continue
        phrase, end = phrases.longest(words, index) if word in phrases.longer else (None, index + 1)
        if phrase:
            word = word if end == index + 1 else " ".join(words[index:end])
            terms.append(Term(word, phrase.cues, start, spans[end - 1][1], phrase.value))
        else:
            terms.append(_unlisted(word, start, spans[index][1]))
        index = end
    return terms


def plain_words(text: str) -> list[str]:
    """The words of a name as `scan` would spell them."""
    return [word for token in _TOKEN.findall(text) for word in _spell(token)]


def _unlisted(word: str, start: int, end: int) -> Term:
    if word.isalpha():
        return Term(word, NO_CUES, start, end)
    if figure := _FIGURE.fullmatch(word):
        return Term(word, _NUMBER, start, end, float(word) if figure[1] else int(word))
    if "_" in word:
        return Term(word, _PROJECT if "project" in _cues(word.partition("_")[0]) else _NAME, start, end)
    return Term(word, NO_CUES, start, end)


def _expects_resource(before: list[Term], after: list[str]) -> bool:
    """Whether a doubtful name stands where only a resource could: "3 no", "all the dust", "on: 4"."""
    if before and before[-1].cues & _BEFORE_A_RESOURCE:
        return True
    return len(after) == 2 and after[0] in (":", "x", "=") and after[1].isdecimal()


def _cues(word: str) -> frozenset[str]:
    phrase = lexicon().phrases.longer.get(word)
    return phrase.cues if phrase else NO_CUES


def _spell(token: str) -> list[str]:
    """Lower case, no accents and no contractions."""
    word = unicodedata.normalize("NFKD", token).translate(_ACCENTS).casefold().replace("’", "'").rstrip("_")
    known = lexicon()
    if word in known.spellings:
        return known.spellings[word].split()
    if word.endswith("n't"):
        return [word[:-3], "not"]
    stem, _, ending = word.partition("'")
    if ending in known.endings:
        return [stem, known.endings[ending]]
    return [word.replace(",", "") or word]


@lru_cache(maxsize=16384)
def _words(token: str, resources: tuple[str, ...]) -> tuple[str, ...]:
    """Takes "3x", "6stone" and "my_order" apart, and leaves names such as "stone_wall" and "tower2" whole."""
    words = _spell(token)
    word, names = words[0], _resource_tree(resources).longer
    if word.isalpha() or word in names or _cues(word):
        return tuple(words)
    if "_" in word:
        parts = word.split("_")
        apart = bool(_cues(parts[0]) & _STARTS_A_LABEL)
    else:
        parts = _DIGITS.split(word)
        apart = all(not part or part in names or _cues(part) & _JOINS_A_NUMBER for part in parts[::2])
    return (*filter(None, parts), *words[1:]) if apart and word else tuple(words)


@lru_cache(maxsize=256)
def _resource_tree(resources: tuple[str, ...]) -> Phrase:
    """Every way to write each resource. A form is "sure" unless it is a short form or also means something else."""
    tree = Phrase()

    def add(words: list[str], resource: str, *, sure: bool) -> None:
        phrase, end = lexicon().phrases.longest(words, 0)
        taken = (phrase and end == len(words) and phrase.cues != {"foreign"}) or _FIGURE.fullmatch(" ".join(words))
        node = tree.add(words, "sure" if sure and not taken else "doubtful")
        node.resources += (resource,)

    parts = {name: words for name in resources if (words := plain_words(name.replace("_", " ")))}
    for name in parts:
        add(plain_words(name), name, sure=True)
    short: dict[str, set[str]] = {}
    for name, words in parts.items():
        for last in _inflections(words[-1]):
            form = [*words[:-1], last]
            for written in (form, ["_".join(form)], ["".join(form)]):
                add(written, name, sure=True)
        for word in _short_forms(words):
            short.setdefault(word, set()).add(name)
    for word, owners in short.items():
        if len(owners) == 1 and word not in tree.longer.keys() - {w[0] for w in parts.values() if len(w) > 1}:
            add([word], *owners, sure=False)
    return tree


def _inflections(word: str) -> Iterator[str]:
    yield word
    if len(word) > 2 and word.isalpha():
        yield from (word + "s", word + "es")
        for ending, other in (("y", "ies"), ("ies", "y"), ("es", ""), ("s", "")):
            form = word.removesuffix(ending) + other
            if word.endswith(ending) and len(form) > 2 and not _cues(form):
                yield form


def _short_forms(words: list[str]) -> Iterator[str]:
    """Such as "dust" for pixie dust, "wood" for firewood and "S" for stone."""
    last = words[-1]
    forms = [words[0], last, last + "s"] if len(words) > 1 else []
    forms += [last[cut:] + plural for cut in range(3, min(len(last) - 3, 12)) for plural in ("", "s")]
    forms.append("".join(word[0] for word in words))
    return (form for form in forms if form.isalpha() and not _cues(form))
