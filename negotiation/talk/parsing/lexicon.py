"""The word lists in `words/`, loaded on first use into a tree for longest-phrase lookup."""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any

CUE_FILES = ("grammar", "acts", "tactics", "foreign")

# Punctuation that the notation of the word lists cannot spell, or that is grammar rather than vocabulary.
_PUNCTUATION = {
    "stop": ".!?;…",
    "pause": ",:{}[]—-→=|",
    "line": "\n",
    "comma": ",",
    "colon": ":",
    "open": "(",
    "bracket": "()",
    "slash": "/",
}


@dataclass(slots=True)
class Phrase:
    """A node of a phrase tree. It ends a phrase if it has cues."""

    cues: frozenset[str] = frozenset()
    value: int | None = None
    resources: tuple[str, ...] = ()
    longer: dict[str, "Phrase"] = field(default_factory=dict)

    def add(self, words: Sequence[str], cue: str) -> "Phrase":
        node = self
        for word in words:
            node = node.longer.get(word) or node.longer.setdefault(word, Phrase())
        node.cues |= {cue}
        return node

    def longest(self, words: Sequence[str], start: int) -> tuple["Phrase | None", int]:
        """The longest phrase that begins at `words[start]`, and the index after it."""
        found, end, node = None, start + 1, self
        for index in range(start, len(words)):
            child = node.longer.get(words[index])
            if child is None:
                break
            node = child
            if node.cues:
                found, end = node, index + 1
        return found, end


@dataclass(frozen=True, slots=True)
class Lexicon:
    phrases: Phrase
    spellings: dict[str, str]
    endings: dict[str, str]


@cache
def lexicon() -> Lexicon:
    phrases = Phrase()
    for name in CUE_FILES:
        for cue, listing in _load(name).items():
            for words in _expand(listing):
                phrases.add(words, cue)
    for cue, marks in _PUNCTUATION.items():
        for mark in marks:
            phrases.add([mark], cue)
    spelling = _load("spelling")
    for cue, values in spelling["values"].items():
        for phrase, value in values.items():
            phrases.add(phrase.split(), cue).value = value
    return Lexicon(phrases, spelling["words"], spelling["endings"])


def _load(name: str) -> dict[str, Any]:
    return tomllib.loads(files("negotiation.talk").joinpath("words", f"{name}.toml").read_text(encoding="utf-8"))


def _expand(listing: str) -> Iterator[list[str]]:
    for pattern in listing.replace("\n", ",").split(","):
        slots = [slot.removesuffix("?").split("|") + [""] * slot.endswith("?") for slot in pattern.split()]
        if slots:
            yield from ([word for word in words if word] for words in product(*slots))
