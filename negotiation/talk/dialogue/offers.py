"""What a seat takes on, and what it gives up, by accepting the partner's plan."""

from collections.abc import Sequence

from negotiation.talk.dialogue.holdings import Holding, Revision, assigned, clashes, purchase, units
from negotiation.talk.dialogue.seats import Turn
from negotiation.talk.records import Proposal


def take_offer(turn: Turn, proposals: Sequence[Proposal], *, disputed: bool) -> None:
    """Makes the partner's proposal for the speaker its claim. Mere room is taken as a ceiling, if at all."""
    me, offer = turn.me, turn.me.offer
    taken = _taken(turn) if offer.holding else {}
    me.revise(Revision(taken, offer.manner, offer.unsettled, offer.unread))
    if given_up := _given_up(turn, taken, proposals, disputed=disputed):
        me.claims = {name: claim for name, claim in me.claims.items() if name in taken or claim.message not in given_up}
    me.offer = Revision()
    unclaimed = {name: claim for name, claim in turn.yours.holding.items() if name not in turn.you.claims}
    turn.you.offer = Revision(unclaimed, "part")


def _taken(turn: Turn) -> Holding:
    me, offer = turn.me, turn.me.offer.holding
    # A seat cannot be meant to fill all the room there is, but it does take room that replaces a contested purchase.
    could_fill = len(offer) < max(3, len(turn.supply)) and not purchase(me.claims)
    is_replaced = len(purchase(offer)) == 2 and bool(turn.contested)
    undecided = (could_fill or is_replaced) and not purchase(turn.mine.holding)
    taken: Holding = {}
    for resource, claim in offer.items():
        held = me.claims.get(resource)
        if not (claim.amount.room or claim.amount.ceiling) or (held and held.units > claim.units):
            taken[resource] = claim
        elif undecided and (is_replaced or not held):
            taken[resource] = claim._replace(amount=claim.amount._replace(ceiling=True))
    return taken


def _given_up(turn: Turn, taken: Holding, proposals: Sequence[Proposal], *, disputed: bool) -> set[int]:
    """The messages whose claims a seat abandons by accepting, though it may never say what it buys instead.

    They are those that stood in the way, set conditions that were not met, or were passed over again and again.
    """
    me, you = turn.me, turn.you
    old = {name: claim for name, claim in me.claims.items() if name not in taken}
    if not old or (turn.mine.manner == "part" and turn.mine.holding.keys() & me.claims.keys()):
        return set()  # a seat that amends its purchase lets the remainder stand
    in_the_way = {*clashes(old, you.claims, turn.supply), *me.offer.holding} if disputed else set()
    theirs, asked = units(you.claims), units(assigned(you.offer.holding))
    unmet = bool(purchase(me.offer.holding)) or any(theirs.get(name, 0) != count for name, count in asked.items())
    counters = [proposal.message for proposal in proposals[-6:] if proposal.seat != turn.speaker]
    return {
        claim.message
        for name, claim in old.items()
        if name in in_the_way
        or (unmet and claim.amount.tentative)
        or (len(counters) > 1 and claim.message < min(counters[-2], turn.index - 4))
    }
