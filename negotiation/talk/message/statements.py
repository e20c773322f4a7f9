"""The record that stage 7 makes of a clause, and the cues that its parts share."""

from dataclasses import dataclass

from negotiation.talk.meaning import Amount
from negotiation.talk.message.buyers import Buyer
from negotiation.talk.message.frames import Frame

BUYING = frozenset({"take", "want", "give", "leave"})
DISAPPROVAL = frozenset({"not", "no", "too_much", "reject", "harm", "doubt"})
# Kinds of amount that stand for a whole purchase, and all those that carry no quantity of their own.
WHOLESALE = ("same", "swapped", "matched", "runs", "products")
INDIRECT = (*WHOLESALE, "dropped", "bound", "kept")


@dataclass(slots=True, eq=False)
class Statement:
    """This buyer, these amounts. With no buyer named, the speaker is probably meant."""

    buyer: Buyer | None
    amounts: list[Amount]
    frame: Frame
    tentative: bool = False
