"""From the messages' meanings to the state of the round: `holdings`, `screening`, `agreement`, `state`, `vetting`."""

from negotiation.talk.dialogue.holdings import units
from negotiation.talk.dialogue.seats import Seat
from negotiation.talk.dialogue.signs import Record
from negotiation.talk.dialogue.state import Dialogue
from negotiation.talk.dialogue.vetting import vetted

__all__ = ["Dialogue", "Record", "Seat", "units", "vetted"]
