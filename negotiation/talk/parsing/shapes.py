"""A shape is a run of terms with one symbol for each, so that a rule of grammar can be a regular expression.

Patterns are written with cues in place of characters: `me [take want] filler* amount`. Brackets do not capture,
space is ignored, and `#` starts a comment.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from negotiation.talk.parsing.lexicon import lexicon

_CLASS_OR_CUE = re.compile(r"\[(\^?)([a-z_ \n]+)\]|[a-z_]+")
_COMMENT = re.compile(r"#.*")
_BRACKET = re.compile(r"\((?!\?)")


@cache
def pattern(source: str) -> re.Pattern[str]:
    return re.compile(_translated(source), re.VERBOSE)


@dataclass
class Rules:
    """Patterns, each under an example and with the kind of thing that it finds. The first to match wins.

    What stands before an `@` is context, and no part of the find. They are tried only where `starts` matches, which is
    much quicker.
    """

    starts: str
    by_example: dict[str, tuple[str, str]]

    @cached_property
    def regex(self) -> re.Pattern[str]:
        parts = (source.rpartition("@") for _, source in self.by_example.values())
        either = "|".join(f"{_translated(context)}({_translated(find)})" for context, _, find in parts)
        return re.compile(f"(?={_translated(self.starts)})(?:{either})", re.VERBOSE)

    def finds(self, shape: str) -> Iterator[tuple[str, int, int]]:
        """The kind, start and end of each find, from left to right."""
        kinds = [kind for kind, _ in self.by_example.values()]
        for found in self.regex.finditer(shape):
            rule = found.lastindex or 0
            yield kinds[rule - 1], found.start(rule), found.end(rule)


def masked(shape: str, masks: Sequence[tuple[int, int, str]]) -> str:
    """Puts one symbol in place of each span. Padding keeps every other term at its index."""
    pieces: list[str] = []
    pad, done = lexicon().made["pad"], 0
    for start, end, symbol in masks:
        pieces += (shape[done:start], symbol.ljust(end - start, pad))
        done = end
    return "".join(pieces) + shape[done:]


def cues_in(shape: str) -> frozenset[str]:
    return frozenset().union(*map(lexicon().cues.__getitem__, shape))


def _translated(source: str) -> str:
    def symbols(found: re.Match[str]) -> str:
        return f"[{found[1] or ''}{''.join(map(_symbols, (found[2] or found[0]).split()))}]"

    return _CLASS_OR_CUE.sub(symbols, _BRACKET.sub("(?:", _COMMENT.sub("", source)))


@cache
def _symbols(cue: str) -> str:
    if symbols := "".join(symbol for symbol, cues in lexicon().cues.items() if cue in cues):
        return symbols
    raise LookupError(f"No word list has the cue {cue}.")
