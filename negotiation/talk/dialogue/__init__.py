"""From the messages' meanings to the state of the round: `holdings`, `seats`, `agreement`, `state`."""

from negotiation.talk.dialogue.holdings import Claim, Holding, clashes, purchase, units
from negotiation.talk.dialogue.seats import ASSENTS, OBJECTIONS, Seat
from negotiation.talk.dialogue.state import Dialogue

__all__ = ["ASSENTS", "OBJECTIONS", "Claim", "Dialogue", "Holding", "Seat", "clashes", "purchase", "units"]
