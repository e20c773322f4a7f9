"""From the meanings of the messages to the state of the round: `holdings`, `screening`, `agreement`, `state`."""

from negotiation.talk.dialogue.holdings import units
from negotiation.talk.dialogue.seats import Seat
from negotiation.talk.dialogue.state import Dialogue

__all__ = ["Dialogue", "Seat", "units"]
