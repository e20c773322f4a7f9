"""The two seats as the talk has left them, and one message between them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from negotiation.talk.dialogue.holdings import Holding, Revision, assigned, clashes, purchase
from negotiation.talk.meaning import Acts
from negotiation.talk.records import Proposal, Recipe

OBJECTIONS = ("doubt", "reject", "retract")
ASSENTS = ("accept", "goodwill")


@dataclass(slots=True)
class Seat:
    claims: Holding = field(default_factory=dict)
    offer: Revision = field(default_factory=Revision)  # what the partner has proposed that this seat buy
    limits: Holding = field(default_factory=dict)  # the zeros that follow from "the gold is yours" or "nothing else"
    since: int = 0  # the message in which its purchase last changed
    recipes: list[Recipe] = field(default_factory=list)
    proposal: Proposal | None = None  # its latest
    awaited: bool = False  # the partner has put forward a plan that this seat has not answered
    unread: bool = False  # its purchase was given in words that could not be resolved

    def revise(self, revision: Revision) -> None:
        if revision:
            self.claims = revision.applied_to(self.claims)
            self.unread = revision.unread and len(purchase(revision.holding)) < 2


@dataclass(slots=True)
class Turn:
    """One message, with its shares in units, and the two seats as its speaker sees them."""

    index: int
    speaker: int
    me: Seat
    you: Seat
    mine: Revision
    yours: Revision
    acts: Acts
    supply: Mapping[str, int]

    @property
    def contested(self) -> list[str]:
        """The resources that the seats' claims overdraw."""
        return clashes(self.me.claims, self.you.claims, self.supply)

    @property
    def changes_yours(self) -> bool:
        """Whether what it proposes for the partner differs from what the partner claims."""
        claims = self.you.claims
        return any(
            claim.units < claims[name].units or (claim.units > claims[name].units and not claim.amount.room)
            for name, claim in self.yours.holding.items()
            if name in claims
        )

    @property
    def exceeds_offer(self) -> bool:
        """Whether the speaker takes more than the partner proposed for it."""
        offer = assigned(self.me.offer.holding)
        return any(name in offer and claim.units > offer[name].units for name, claim in self.mine.holding.items())

    @property
    def overdraws(self) -> bool:
        """Whether the seats would overdraw if the speaker took the offer, as amended by this message."""
        after = self.mine.applied_to(self.me.offer.applied_to(self.me.claims))
        return bool(clashes(after, self.you.claims, self.supply))
