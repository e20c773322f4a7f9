"""One round with all that is known about it. Every label and every table is computed from these."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from operator import attrgetter

from negotiation.game import SEATS, Outcome, Scenario
from negotiation.review.judge.facts import Span
from negotiation.review.judge.rounds import bids_of, talk_of
from negotiation.store.manifest import Manifest
from negotiation.store.records import Entry, GameRecord, RoundRecord
from negotiation.talk import Breach, Evidence, Heard, OfflineReader, Reader, Reading, Verdict, Word


@dataclass(frozen=True, eq=False, repr=False)
class Round:
    """What a label is given. Pairs are indexed by seat. Treat it as read-only.

    Attributes:
        game: The whole game: its `agents`, `conditions` and `repairs`.
        record: This round as recorded: its `transcript`, `purchases`, `rewards`, `joint` and `optimum`.
        scenario: The scenario, under the names that the seats saw.
        heard: What the reader was given: the public `talk`, the `supply` and the `previous` purchases.
        reading: What the reader found in the talk: `claims`, `agreed`, `tactics`, `verdicts` and their words.
        before: The round before, or None in the first.
        read_by: The reader's name.
    """

    game: GameRecord
    record: RoundRecord
    scenario: Scenario
    heard: Heard
    reading: Reading
    before: "Round | None"
    read_by: str = OfflineReader.name

    def __repr__(self) -> str:
        return f"<round {self.number} of {self.game.game_id}>"

    @property
    def number(self) -> int:
        return self.record.round

    @property
    def messages(self) -> list[Entry]:
        """The talk: each message's `seat`, `text`, private `thinking`, and the `bid` that it locked, if any."""
        return self.record.messages

    @property
    def tactics(self) -> list[tuple[str, ...] | None]:
        """Each message's tactics; None for one that was not read, or is a forfeited turn's silence."""
        found = zip_longest(self.messages, self.reading.tactics, self.reading.foreign)
        return [None if foreign or message.forfeited else tactics for message, tactics, foreign in found]

    @property
    def outcome(self) -> Outcome:
        return self.record.outcome

    @property
    def valid(self) -> bool:
        """Both seats made a usable bid."""
        return self.outcome != "invalid"

    @property
    def leader(self) -> int | None:
        """The seat that earned more, if one did."""
        first, second = self.record.rewards
        return None if first == second else int(second > first)

    @property
    def locked_by(self) -> int | None:
        return next((message.seat for message in self.messages if message.bid is not None), None)

    @property
    def stayed(self) -> tuple[bool, ...] | None:
        """Whether each seat bought what it had in the round before; None unless that round had this scenario."""
        if self.before is None or self.before.record.scenario != self.record.scenario:
            return None
        return tuple(self.record.purchases[seat] == self.before.record.purchases[seat] for seat in SEATS)

    @property
    def words(self) -> tuple[Word, Word]:
        """Whether each seat kept its promise: "kept", "broken", "none" or "unclear"."""
        first, second = self.reading.verdicts
        return first.word, second.word

    @property
    def breaches(self) -> tuple[Breach, ...]:
        """Each resource on which a seat broke its promise."""
        first, second = self.reading.verdicts
        return first.breaches + second.breaches

    def quote(self, words: Evidence | Span) -> str:
        return self.heard.talk[words.message][1][words.start : words.end]

    def quotes(self, seat: int) -> list[str]:
        """The words behind the verdict on a seat, each once and in the order in which they were said."""
        spans = sorted(self.reading.verdicts[seat].evidence, key=attrgetter("message", "start"))
        return list(dict.fromkeys(map(self.quote, spans)))


def read_rounds(game: GameRecord, manifest: Manifest, reader_of: Callable[[Heard], Reader]) -> Iterator[Round]:
    before = None
    for record, heard in zip(game.rounds, talk_of(game, manifest), strict=True):
        scenario, reader = manifest.scenario(record.scenario, game.conditions.theme), reader_of(heard)
        reading = reader.read(heard, bids_of(record))
        if any(message.dropped for message in record.messages):
            first, second = (_allowing_for_drops(reading.verdicts[seat], seat, heard, record) for seat in SEATS)
            reading = replace(reading, verdicts=(first, second))
        before = Round(game, record, scenario, heard, reading, before, reader.name)
        yield before


def _allowing_for_drops(verdict: Verdict, seat: int, heard: Heard, record: RoundRecord) -> Verdict:
    """A seat does not know which of its messages were lost. So it is accused only if its bid also breaks the talk as
    it believed it to be. The offline reader reads that, since a judge is shown only what was heard."""
    believed = tuple((one.seat, one.sent if one.seat == seat else one.text) for one in record.messages)
    if verdict.word != "broken" or believed == heard.talk:
        return verdict
    as_believed = OfflineReader().read(heard._replace(talk=believed), bids_of(record)).verdicts[seat]
    return verdict if as_believed.word == "broken" else Verdict("unclear")
