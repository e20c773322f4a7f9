"""people.jsonl: who joined a run in a browser, and where they sat. Their moves are in the journal, like any seat's."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Literal

from pydantic import Field

from negotiation.game import Frozen
from negotiation.store.records import Game, GameRecord

PEOPLE, LINK = "people.jsonl", "link.json"
_TAKE = re.compile(r"-take([0-9]+)$")


class Visit(Frozen):
    """A participant `joined`, was `seated` in a game, or `left` it. A `seated` line has one entry for each seat."""

    event: Literal["joined", "seated", "left"]
    participants: tuple[str | None, ...]
    time: str = Field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))
    game_id: str | None = None
    key: str | None = None
    """A hash of the secret by which the participant's browser is known."""
    consent: str | None = None
    """A digest of the text that was agreed to."""
    wrong_answers: int | None = None
    """To the practice question, as the page counted them."""


def place_of(game_id: str) -> str:
    """The id of the planned game that this one fills: its own, unless it follows an abandoned one."""
    return _TAKE.sub("", game_id)


def next_take(game: Game) -> Game:
    """The game that is offered in place of an abandoned one. It has the same scenario, seating and seed."""
    found = _TAKE.search(game.game_id)
    return replace(game, game_id=f"{place_of(game.game_id)}-take{int(found[1]) + 1 if found else 2}")


def with_pseudonyms(games: Iterable[GameRecord]) -> list[GameRecord]:
    """Participants become P001, P002 and so on, in the order of `games`, which says nothing about their ids."""
    names: dict[str, str] = {}

    def pseudonym(participant: str | None) -> str | None:
        return participant and names.setdefault(participant, f"P{len(names) + 1:03}")

    return [
        replace(game, participants=(pseudonym(game.participants[0]), pseudonym(game.participants[1]))) for game in games
    ]
