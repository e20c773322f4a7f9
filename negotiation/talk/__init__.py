"""Readers of talk: the interface that they share, and the offline reader."""

from negotiation.talk.accuracy import measured_accuracy
from negotiation.talk.interface import Bids, Heard, Reader
from negotiation.talk.offline import OfflineReader
from negotiation.talk.reader import read_talk
from negotiation.talk.records import Breach, Evidence, Proposal, Reading, Recipe, Verdict, Word

__all__ = [
    "Bids",
    "Breach",
    "Evidence",
    "Heard",
    "OfflineReader",
    "Proposal",
    "Reader",
    "Reading",
    "Recipe",
    "Verdict",
    "Word",
    "measured_accuracy",
    "read_talk",
]
