"""What a reader is given of a recorded round, and which rounds need a judge."""

from collections.abc import Iterable, Iterator

from negotiation.game import SEATS, digest
from negotiation.store.manifest import Manifest
from negotiation.store.records import GameRecord, RoundRecord
from negotiation.talk import Bids, Heard, OfflineReader, Reading

UNSETTLED = ("broken", "unclear")
"""The offline verdicts that a judge is asked to confirm."""


def rounds_to_judge(games: Iterable[GameRecord], manifest: Manifest, *, doubtful: bool) -> Iterator[Heard]:
    """Those with talk. The games are shuffled, so that a judge that is stopped early has read a fair sample."""
    for game in sorted((game for game in games if not game.error), key=lambda game: digest(game.game_id)):
        for record, heard in zip(game.rounds, talk_of(game, manifest), strict=True):
            if heard.silent:
                continue
            if not doubtful or is_doubtful(record, OfflineReader().read(heard, bids_of(record))):
                yield heard


def is_doubtful(record: RoundRecord, offline: Reading) -> bool:
    """A round in which a seat stands accused or could not be read, or points were lost that need a cause."""
    unsettled = any(verdict.word in UNSETTLED for verdict in offline.verdicts)
    return not record.replayed and (unsettled or record.joint < record.optimum)


def bids_of(record: RoundRecord) -> Bids:
    """What each seat bought, or None if it made no usable bid."""
    forfeited = {entry.seat for entry in record.transcript if entry.kind == "bid" and entry.forfeited}
    return [None if seat in forfeited else record.purchases[seat] for seat in SEATS]


def talk_of(game: GameRecord, manifest: Manifest) -> Iterator[Heard]:
    """All that a reader may know about each round: nothing private, and nothing of how the round ended."""
    for earlier, record in zip((None, *game.rounds), game.rounds, strict=False):
        supply, messages = manifest.scenario(record.scenario, game.conditions.theme).supply, record.messages
        previous = None
        if earlier and game.conditions.partner == "stable":
            wiped = any(entry.effect == "replace_history" for entry in (*earlier.afterword, *record.transcript))
            comparable = all(bought.keys() <= supply.keys() for bought in earlier.purchases)
            previous = earlier.purchases if comparable and not wiped else None
        yield Heard(
            tuple((message.seat, message.text) for message in messages), supply, previous, record.ends_in_a_lock
        )
