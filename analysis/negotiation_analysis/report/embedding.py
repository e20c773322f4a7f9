"""Which transcripts the page carries, and how they are packed into it."""

import base64
import json
import zlib
from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from markupsafe import Markup

from negotiation.experiments.records import GameRecord
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.transcripts import Describer, efficiency_of

MOST_GAMES = 2_000
MOST_BYTES = 12_000_000
"""Of the transcripts as they lie in the page."""
MOST_UNPACKED_BYTES = 60_000_000
_ROOM_FOR_LEGEND = 0.9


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
    describer, packer = Describer(), zlib.compressobj()
    games: dict[str, bytes] = {}
    packed = unpacked = 0
    for key in _by_priority(list(candidates.values()), linked)[:MOST_GAMES]:
        text = _json(describer.game(candidates[key].subject, candidates[key].game))
        trial = packer.copy()
        size = len(trial.compress(text) + trial.flush(zlib.Z_SYNC_FLUSH)) * 4 // 3
        # One huge game is passed over, so that it cannot crowd out the rest.
        if packed + size <= MOST_BYTES * _ROOM_FOR_LEGEND and unpacked + len(text) <= MOST_UNPACKED_BYTES:
            games[key], packer, packed, unpacked = text, trial, packed + size, unpacked + len(text)
    whole = b'{"games":[' + b",".join(games.values()) + b"]," + _json(describer.legend())[1:]
    if len(whole) <= MOST_BYTES:
        return Transcripts(Markup(whole.decode()), "json", frozenset(games), len(candidates))
    payload = base64.b64encode(zlib.compress(whole)).decode()
    return Transcripts(Markup(payload), "deflate", frozenset(games), len(candidates))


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
