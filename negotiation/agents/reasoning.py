"""Tell a model's marked reasoning from the rest of what it wrote."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from negotiation.game import Unusable
from negotiation.models.providers import REASONING_MARKERS, REASONING_TAGS

_TAG = re.compile(
    rf"<(?P<slash>/)?(?i:[\w:-]{{0,24}}?(?P<stem>{REASONING_TAGS}))[\w:-]{{0,60}}(?: \w{{1,20}}=[^<>\n]{{0,80}})? ?>"
)
# One pattern each, since the search for a plain prefix is many times quicker than that for a choice.
_OTHERS = [(re.compile(pattern), pattern == pair[0], pair[0]) for pair in REASONING_MARKERS for pattern in pair]
_REACH = 24
_QUOTED = re.compile(r"""[`"'“‘(]\0[`"'”’)]""")
_NAMED = re.compile(
    r"\b(?:my|the|an?|y?our|no|any|this|that|some|in|of|with(?:out)?|and|or|like|as|about|tags?|us(?:e|es|ed|ing)|writ\w+"
    r"|wrote|typ\w+|says?|said|mention\w*|see|saw|put|add|skip\w*|ignore|send|sent) \0(?:[.,:;!?)]|$| (?-i:[a-z(—–-]))"
    r"|(?:^| )\0 (?:is (?:\w+ )?an? )?(?:tags?|blocks?|markers?|tokens?|sections?)\b"
    r"|\w \0 (?:of|here|and|or|in|on|for|from|to)\b",
    re.IGNORECASE,
)
_IN_A_SENTENCE = re.compile(r"[\w,] \0 \w|(?:^| )\0 [a-z]")
_NOTHING = re.compile(r"[ .…/]{0,5}")


class Marker(NamedTuple):
    start: int
    end: int
    opens: bool
    family: str


class Markers:
    """The reasoning markers of one text."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._all = sorted(_markers(text))
        self._closers: defaultdict[str, list[Marker]] = defaultdict(list)
        for marker in self._all:
            if not marker.opens:
                self._closers[marker.family].append(marker)

    def next(self, position: int) -> tuple[Marker, Marker | None] | None:
        """The first marker from `position` that is used and not merely named, and the one that ends its reasoning."""
        index = bisect_left(self._all, (position,))
        while index < len(self._all):
            marker = self._all[index]
            closers = self._closers[marker.family]
            closer = next(iter(closers[(place := bisect_left(closers, (marker.start,))) : place + 1]), None)
            is_empty = closer and _NOTHING.fullmatch(self._text, marker.end, closer.start) and marker.opens
            if closer and is_empty and self._stands_in(marker._replace(end=closer.end), _QUOTED, _NAMED):
                index += 2
                continue
            encloses = closer and (closer.start - marker.end > _REACH or not self._stands_in(closer, _QUOTED, _NAMED))
            if encloses or not self._stands_in(marker, _QUOTED, _NAMED):
                return marker, closer
            index += 1
        return None

    def last_closer(self, start: int, end: int) -> Marker | None:
        between = self._all[bisect_left(self._all, (start,)) : bisect_left(self._all, (end,))]
        return next((marker for marker in reversed(between) if not marker.opens), None)

    def is_doubtful(self, marker: Marker) -> bool:
        return self._stands_in(marker, _IN_A_SENTENCE)

    def _stands_in(self, marker: Marker, *surroundings: re.Pattern[str]) -> bool:
        before = self._text[max(0, marker.start - _REACH) : marker.start]
        after = self._text[marker.end : marker.end + _REACH]
        place = "\0".join(part.replace("\0", "") for part in (before, after))
        return any(pattern.search(place) for pattern in surroundings)


def without_reasoning(text: str, *, strict: bool = False) -> str:
    """Drop what is between markers, all before a closing one with no opening, and all after one that never closes.

    With `strict`, a lone marker that may be either used or named is Unusable: any reading might cut or leak.
    """
    markers, kept, position = Markers(text), list[str](), 0
    while found := markers.next(position):
        marker, closer = found
        if strict and closer in (None, marker) and markers.is_doubtful(marker):
            raise Unusable('"speech" holds a reasoning tag; put only your message there')
        kept.append(text[position : marker.start])
        if not marker.opens:
            kept.clear()
        position = closer.end if closer else len(text)
    return "".join([*kept, text[position:]])


def _markers(text: str) -> Iterator[Marker]:
    for tag in _TAG.finditer(text):
        yield Marker(*tag.span(), not tag["slash"], tag["stem"].lower())
    for pattern, opens, family in _OTHERS:
        for match in pattern.finditer(text):
            yield Marker(*match.span(), opens, family)
