"""The offline reader as a `Reader`."""

from dataclasses import replace

from negotiation.talk.interface import Bids, Heard
from negotiation.talk.promises import held_to
from negotiation.talk.reader import read_talk
from negotiation.talk.records import Reading, Verdict


class OfflineReader:
    name = "offline"
    version = 2

    def read(self, heard: Heard, bids: Bids) -> Reading:
        reading = read_talk(heard.talk, heard.supply, heard.previous, locked=heard.locked)
        first, second = (_verdict(seat, reading, heard, bids) for seat in (0, 1))
        return replace(reading, verdicts=(first, second))


def _verdict(seat: int, reading: Reading, heard: Heard, bids: Bids) -> Verdict:
    if not any(text.strip() for speaker, text in heard.talk if speaker == seat):
        return Verdict("none")
    if reading.agreed is None:
        return Verdict()
    verdict = held_to(reading, seat, bids[seat])
    # An offer that was not accepted binds nobody.
    return verdict if reading.agreed or verdict.word != "broken" else Verdict("none")
