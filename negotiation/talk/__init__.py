"""The offline reader: claims, agreement and tactics from the free text of one round."""

from negotiation.talk.accuracy import measured_accuracy
from negotiation.talk.reader import read_talk
from negotiation.talk.records import Evidence, Proposal, Reading, Recipe

__all__ = ["Evidence", "Proposal", "Reading", "Recipe", "measured_accuracy", "read_talk"]
