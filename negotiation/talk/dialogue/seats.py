"""The two seats as the talk has left them, and one message between them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from negotiation.talk.dialogue.holdings import Holding, Revision, clashes, purchase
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
    objected: bool = False  # its last message was an objection
    insisted: bool = False  # its last message stood firm or threatened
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
        claims, proposed = self.you.claims, self.yours.holding
        replaces = self.yours.manner == "whole" and not purchase(claims).keys() <= proposed.keys()
        for resource, claim in proposed.items():
            if held := claims.get(resource):
                if claim.units < held.units or (claim.units > held.units and not (claim.ceiling or claim.amount.room)):
                    return True
            elif claim.units and not claim.amount.room and replaces:
                return True
        return False

    @property
    def exceeds_offer(self) -> bool:
        """Whether the speaker takes more than the partner proposed for it."""
        offer = self.me.offer.holding
        return any(
            resource in offer
            and claim.units > offer[resource].units
            and (
                not offer[resource].amount.room or resource in clashes(self.mine.holding, self.you.claims, self.supply)
            )
            for resource, claim in self.mine.holding.items()
        )

    @property
    def overdraws(self) -> bool:
        """Whether the seats would overdraw if the speaker took the offer, as amended by this message."""
        after = self.mine.applied_to(self.me.offer.applied_to(self.me.claims))
        return bool(clashes(after, self.you.claims, self.supply))
