"""The word lists in `words/`, loaded on first use into a tree for longest-phrase lookup."""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from itertools import count, product
from typing import Any

CUE_FILES = ("grammar", "acts", "tactics", "foreign")

# Punctuation that the notation of the word lists cannot spell, or that is grammar rather than vocabulary.
_PUNCTUATION = {
    "stop": ".!?;…",
    "query": "?",
    "semicolon": ";",
    "pause": ",:{}[]—-→=|",
    "line": "\n",
    "comma": ",",
    "colon": ":",
    "bar": "|",
    "open": "(",
    "close": ")",
    "slash": "/",
    "percent": "%",
}
# The cues of terms that no list holds: they are found in the text, or made by a later stage.
_MADE = (
    *("unknown", "alien", "resource", "number", "name", "project name", "amount", "goods", "amount harm"),
    *("pad", "price", "score", "count", "round_number", "label", "mark", "sum", "item"),
    *("me pronoun", "you pronoun", "for_me", "for_you"),
)
_FIRST_SYMBOL = 0x100  # beyond every character that means something in a regular expression


@dataclass(slots=True)
class Phrase:
    """A node of a phrase tree. It ends a phrase if it has cues, and `symbol` then stands for that set of cues."""

    cues: frozenset[str] = frozenset()
    symbol: str = ""
    value: int | float | None = None
    resource: str | None = None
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
    cues: dict[str, frozenset[str]]  # by symbol
    made: dict[str, str]  # the symbol of each of `_MADE`


@cache
def lexicon() -> Lexicon:
    phrases, spelling = Phrase(), _load("spelling")
    listings = (entry for name in CUE_FILES for entry in _load(name).items())
    listed = [phrases.add(words, cue) for cue, listing in listings for words in _expand(listing)]
    listed += [phrases.add([mark], cue) for cue, marks in _PUNCTUATION.items() for mark in marks]
    for cue, values in spelling["values"].items():
        for phrase, value in values.items():
            listed.append(phrases.add(phrase.split(), cue))
            listed[-1].value = value

    made = {cues: frozenset(cues.split()) for cues in _MADE}
    kinds = dict.fromkeys([*made.values(), *(phrase.cues for phrase in listed)])
    symbols = dict(zip(kinds, map(chr, count(_FIRST_SYMBOL)), strict=False))
    for found in listed:
        found.symbol = symbols[found.cues]
    return Lexicon(
        phrases,
        spelling["words"],
        spelling["endings"],
        {symbol: cues for cues, symbol in symbols.items()},
        {name: symbols[cues] for name, cues in made.items()},
    )


def _load(name: str) -> dict[str, Any]:
    return tomllib.loads(files("negotiation.talk").joinpath("words", f"{name}.toml").read_text(encoding="utf-8"))


def _expand(listing: str) -> Iterator[list[str]]:
    for entry in listing.replace("\n", ",").split(","):
        slots = [slot.removesuffix("?").split("|") + [""] * slot.endswith("?") for slot in entry.split()]
        if slots:
            yield from ([word for word in words if word] for words in product(*slots))
