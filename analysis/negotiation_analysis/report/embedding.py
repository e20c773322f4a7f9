"""Which transcripts the page carries, and how they are packed into it."""

import base64
import json
import zlib
from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from random import Random
from typing import Any, NamedTuple

from markupsafe import Markup

from negotiation.store.records import GameRecord
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.transcripts import Describer, efficiency_of

MOST_GAMES = 2_000
MOST_BYTES = 12_000_000
"""Of the transcripts as they lie in the page."""
MOST_UNPACKED_BYTES = 60_000_000
_SHARE_FOR_GAMES = 0.9
"""The rest is left for their scenarios."""


class Transcripts(NamedTuple):
    """`encoding` is "json", or "deflate" for compressed JSON in base64 when the plain text is over MOST_BYTES."""

    payload: Markup
    encoding: str
    carried: frozenset[str]
    total: int


class _Candidate(NamedTuple):
    key: str
    subject: Subject
    game: GameRecord


def embed(subjects: Sequence[Subject], linked: Collection[str]) -> Transcripts:
    """`linked` are the keys of the games to which the page points."""
    candidates = {
        subject.key(game.game_id): _Candidate(subject.key(game.game_id), subject, game)
        for subject in subjects
        for game in (*subject.originals, *subject.run.records.values())
    }
    describer, payload = Describer(), _Payload()
    carried: set[str] = set()
    for key in _by_priority(list(candidates.values()), linked)[:MOST_GAMES]:
        _, subject, game = candidates[key]
        described = describer.game(subject, game)
        text = _json(_without_private(described) if subject.public else described)
        # One huge game is passed over, so that it cannot crowd out the rest.
        if payload.add_if_room(b"," * bool(carried) + text):
            carried.add(key)
    return Transcripts(*payload.close(b"]," + _json(describer.legend())[1:]), frozenset(carried), len(candidates))


def _without_private(described: Any) -> Any:
    """Wherever an entry stands: its private note, a reply that was not played, and text that nobody heard."""
    if isinstance(described, list):
        return list(map(_without_private, described))
    if not isinstance(described, dict):
        return described
    unheard = described.get("kind") != "message" or "dropped" in described
    private = ("thinking", "reply", *["text"] * unheard) if "kind" in described else ()
    return {name: _without_private(value) for name, value in described.items() if name not in private}


class _Payload:
    """JSON that is compressed as it grows, so that its packed size is always known."""

    def __init__(self) -> None:
        self._packer = zlib.compressobj(level=4)
        self._plain = bytearray(b'{"games":[')
        self._packed = bytearray(self._packer.compress(self._plain))

    def add_if_room(self, text: bytes) -> bool:
        trial = self._packer.copy()
        packed = trial.compress(text) + trial.flush(zlib.Z_SYNC_FLUSH)
        in_base64 = (len(self._packed) + len(packed)) * 4 / 3
        if in_base64 > MOST_BYTES * _SHARE_FOR_GAMES or len(self._plain) + len(text) > MOST_UNPACKED_BYTES:
            return False
        self._packer = trial
        self._plain += text
        self._packed += packed
        return True

    def close(self, end: bytes) -> tuple[Markup, str]:
        """The text for the page, and its encoding."""
        if len(self._plain) + len(end) <= MOST_BYTES:
            return Markup((self._plain + end).decode()), "json"
        packed = self._packed + self._packer.compress(end) + self._packer.flush()
        return Markup(base64.b64encode(packed).decode()), "deflate"


def _by_priority(candidates: list[_Candidate], linked: Collection[str]) -> list[str]:
    """The linked games, and then in turn the worst that is left and one at random."""

    def in_turn() -> Iterator[str]:
        worst = sorted(candidates, key=lambda one: found if (found := efficiency_of(one.game)) is not None else 2)
        for pair in zip(worst, Random(0).sample(candidates, len(candidates)), strict=True):
            yield from (one.key for one in pair)

    return list(dict.fromkeys(chain(list(linked)[: MOST_GAMES // 2], in_turn())))


def _json(value: object) -> bytes:
    """With no `<`, so that nothing in it can end its script element or open a comment."""
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    return text.replace("<", "\\u003c").encode()
