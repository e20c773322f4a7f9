"""The offline reader as a `Reader`."""

from dataclasses import replace

from negotiation.talk.dialogue import Holding
from negotiation.talk.interface import Bids, Heard
from negotiation.talk.promises import held_to
from negotiation.talk.reader import follow, reading_of
from negotiation.talk.records import Reading, Verdict
from negotiation.talk.verdicts import Hearing, commitment


class OfflineReader:
    name = "offline"
    version = 2

    def read(self, heard: Heard, bids: Bids) -> Reading:
        dialogue, meanings = follow(heard.talk, heard.supply, heard.previous, locked=heard.locked)
        is_foreign = any(meaning.foreign for meaning in meanings)
        words: list[Holding | None] = []
        for seat, bid in enumerate(bids):
            if not any(text.strip() for speaker, text in heard.talk if speaker == seat):
                words.append({})
            elif bid is None or is_foreign:
                words.append(None)
            else:
                words.append(commitment(Hearing(seat, bid, bids[1 - seat], heard, dialogue, meanings)))
        claims = [seat.claims if word is None else word for seat, word in zip(dialogue.seats, words, strict=True)]
        reading = reading_of(dialogue, meanings, claims)
        first, second = (Verdict() if words[seat] is None else held_to(reading, seat, bids[seat]) for seat in (0, 1))
        return replace(reading, verdicts=(first, second))
