"""The record that `purchases` and `references` make of a clause, and the cues that they share."""

from dataclasses import dataclass

from negotiation.talk.meaning import Amount
from negotiation.talk.message.buyers import Buyer
from negotiation.talk.message.frames import Frame

BUYING = frozenset({"take", "want", "give", "leave"})
DISAPPROVAL = frozenset({"not", "no", "too_much", "reject", "harm", "doubt"})


@dataclass(slots=True, eq=False)
class Statement:
    """This buyer, these amounts. With no buyer named, the speaker is probably meant."""

    buyer: Buyer | None
    amounts: list[Amount]
    frame: Frame
    tentative: bool = False
