"""When a message accepts the partner's plan, and when it leaves an agreement as it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from negotiation.talk.dialogue.holdings import Holding, Revision, clashes, purchase, units
from negotiation.talk.meaning import Acts
from negotiation.talk.records import Proposal, Recipe

OBJECTIONS = ("doubt", "reject", "retract")


@dataclass(slots=True)
class Seat:
    claims: Holding = field(default_factory=dict)
    offer: Revision = field(default_factory=Revision)  # what the partner has proposed that this seat buy
    recipes: list[Recipe] = field(default_factory=list)
    proposal: Proposal | None = None  # its latest
    awaited: bool = False  # the partner has put forward a plan that this seat has not answered
    objected: bool = False  # its last message was an objection
    ranges: dict[str, range] = field(default_factory=dict)  # quantities that it has left open
    unread: bool = False  # its purchase was given in words that could not be resolved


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
    threatens: bool = False

    @property
    def changes_yours(self) -> bool:
        """Whether what it proposes for the partner differs from what the partner claims."""
        claims, proposed = self.you.claims, self.yours.holding
        held = purchase(claims)
        for resource, (count, _, amount) in proposed.items():
            if resource in claims:
                if count < claims[resource].units or (
                    count > claims[resource].units and not _is_limit(proposed, resource)
                ):
                    return True
            elif count and not amount.room and self.yours.manner == "whole" and not held.keys() <= proposed.keys():
                return True
        return False

    @property
    def exceeds_offer(self) -> bool:
        """Whether the speaker takes more than the partner proposed for it."""
        offer, overdrawn = self.me.offer.holding, clashes(self.mine.holding, self.you.claims, self.supply)
        return any(
            resource in offer
            and claim.units > offer[resource].units
            and (resource in overdrawn or not offer[resource].amount.room)
            for resource, claim in self.mine.holding.items()
        )

    @property
    def overdraws(self) -> bool:
        """Whether the seats would overdraw if the speaker took the offer, as amended by this message."""
        after = self.mine.applied_to(self.me.offer.applied_to(self.me.claims))
        return bool(clashes(after, self.you.claims, self.supply))


def accepts(turn: Turn, *, disputed: bool) -> bool:
    """`disputed` says that the seats have shown that they want different things."""
    me, acts = turn.me, turn.acts
    if turn.you.proposal is None or acts.answer in OBJECTIONS or turn.changes_yours or turn.exceeds_offer:
        return False
    assigned = {resource: claim.units for resource, claim in me.offer.holding.items() if not claim.amount.room}
    yields = any(units(me.claims).get(resource, count) != count for resource, count in assigned.items())
    if (acts.holds or turn.threatens) and (yields or turn.overdraws):
        return False
    overdrawn = clashes(turn.mine.holding, turn.you.claims, turn.supply)
    if (disputed or acts.asks) and any(resource not in assigned for resource in overdrawn):
        return acts.answer == "accept" and not disputed and not acts.reserved
    if acts.answer == "accept":
        return me.awaited or not acts.asks
    if turn.yours.manner == "whole" and purchase(turn.yours.holding) != purchase(turn.you.claims) and turn.mine:
        return False
    if _states_the_same_plan(turn, assigned):
        return True
    said = purchase(turn.mine.holding)
    news = bool(said) and not said.items() <= purchase(me.claims).items()
    if not me.awaited or (acts.asks and (news or not said)):
        return False
    if acts.answer == "goodwill":
        is_hedged = disputed and acts.reserved and not said
        return not is_hedged and not (turn.overdraws and (disputed or news))
    # Each seat has stated a purchase, the two fit, and nobody objects: there is nothing left to accept.
    fits = not turn.overdraws and all(count <= turn.supply[name] for name, count in purchase(me.claims).items())
    stated = purchase(turn.mine.applied_to(me.claims))
    is_complete = bool(stated) and assigned.items() <= units(me.claims | turn.mine.holding).items()
    is_willing = not acts.reserved and not turn.you.objected and (acts.remarks or not news)
    return is_complete and bool(turn.you.claims) and fits and is_willing


def is_unclear(turn: Turn) -> bool:
    """Whether a reply to an offer is neither a yes nor a no in any words that the reader knows."""
    acts = turn.acts
    is_bare = not (turn.mine or turn.yours or acts.answer or acts.asks or acts.reserved or turn.threatens)
    return is_bare and acts.remarks and turn.me.awaited and bool(turn.me.offer) and not turn.overdraws


def _states_the_same_plan(turn: Turn, assigned: dict[str, int]) -> bool:
    said, offer = purchase(turn.mine.holding), turn.me.offer.holding
    if any(resource in offer for resource in turn.mine.holding) and all(
        said.get(name, 0) == n for name, n in assigned.items()
    ):
        return True
    repeats_yours = bool(turn.yours.holding) and purchase(turn.yours.holding) == purchase(turn.you.claims)
    return repeats_yours and bool(said) and said == purchase(turn.me.claims) and not turn.overdraws


def upholds(turn: Turn) -> bool:
    """Whether a message leaves an agreement as it is. With a kind word it may add what nobody disputes."""
    claims, mine, acts = turn.me.claims, turn.mine, turn.acts
    if acts.answer in ("reject", "retract") or turn.changes_yours or mine.unsettled.keys() & claims.keys():
        return False
    if acts.answer == "doubt" and (acts.asks or turn.overdraws):
        return False
    for resource, claim in mine.holding.items():
        held = claims.get(resource)
        if held and claim.units != held.units and not (held.amount.ceiling and claim.units < held.units):
            return False
    added = {resource: claim for resource, claim in mine.holding.items() if claim.units and resource not in claims}
    if not added:
        return True
    replaces = not purchase(claims).keys() <= mine.applied_to(claims).keys()
    friendly = acts.answer in ("accept", "goodwill") or not purchase(claims) or len(added) < len(mine.holding)
    return friendly and not replaces and not clashes(added, turn.you.claims, turn.supply)


def _is_limit(holding: Holding, resource: str) -> bool:
    amount = holding[resource].amount
    return amount.room or amount.ceiling
