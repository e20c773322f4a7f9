"""When a message accepts the partner's plan, what its speaker then takes on, and when an agreement stands."""

from negotiation.talk.dialogue.holdings import Holding, Revision, assigned, clashes, purchase, units
from negotiation.talk.dialogue.seats import OBJECTIONS, Turn


def accepts(turn: Turn, *, disputed: bool) -> bool:
    """`disputed` says that the seats have shown that they want different things."""
    me, acts, overdraws = turn.me, turn.acts, turn.overdraws
    if turn.you.proposal is None or acts.answer in OBJECTIONS or turn.changes_yours or turn.exceeds_offer:
        return False
    if overdraws and (acts.holds or acts.threatens or not (me.awaited or turn.mine or me.offer)):
        return False  # a clash is not settled by standing firm, nor by a yes from the seat that made it
    offered = assigned(me.offer.holding).keys()
    if disputed and set(clashes(turn.mine.holding, turn.you.claims, turn.supply)) - offered:
        return False
    if acts.answer == "accept":
        return not acts.asks or me.awaited
    if not me.awaited or acts.asks or (acts.holds and me.offer and not turn.mine):
        return False
    if acts.answer == "goodwill":
        return not (overdraws and (disputed or turn.mine))
    # Each seat has stated a purchase, the two fit, and nobody hedges: there is nothing left to accept.
    stated = purchase(turn.mine.applied_to(me.claims))
    takes_it = bool(offered) and purchase(assigned(me.offer.holding)).items() <= purchase(turn.mine.holding).items()
    return bool(stated) and (takes_it or not (overdraws or acts.reserved))


def take_offer(turn: Turn, *, disputed: bool) -> None:
    """Makes the partner's proposal for the speaker its claim. What stood in the way of it is given up."""
    me, offer, taken = turn.me, turn.me.offer, _taken(turn)
    me.revise(Revision(taken, offer.manner, offer.unsettled, offer.unread))
    if disputed and turn.mine.manner != "part":
        in_the_way = {*turn.contested, *offer.holding} - taken.keys()
        given_up = {claim.message for name, claim in me.claims.items() if name in in_the_way}
        me.claims = {name: claim for name, claim in me.claims.items() if claim.message not in given_up}
    me.offer = Revision()
    unclaimed = {name: claim for name, claim in turn.yours.holding.items() if name not in turn.you.claims}
    turn.you.offer = Revision(unclaimed, "part")


def _taken(turn: Turn) -> Holding:
    """Mere room is taken as a ceiling, if at all: a seat cannot be meant to fill all the room that there is."""
    me, offer = turn.me, turn.me.offer.holding
    could_fill = len(offer) < max(3, len(turn.supply)) and not purchase(me.claims | turn.mine.holding)
    return {
        name: claim._replace(ceiling=claim.ceiling or claim.amount.room)
        for name, claim in offer.items()
        if could_fill or not (claim.amount.room or claim.ceiling) or units(me.claims).get(name, 0) > claim.units
    }


def is_unread_reply(turn: Turn) -> bool:
    """Whether a reply to a plan is neither a yes nor a no in any words that the reader knows."""
    acts = turn.acts
    says_more = turn.mine or turn.yours or acts.answer or acts.asks or acts.reserved or acts.threatens
    return acts.speaks and not says_more and turn.me.awaited and not turn.overdraws


def upholds(turn: Turn) -> bool:
    """Whether a message leaves an agreement as it is. It may add what nobody disputes."""
    claims, said, acts = turn.me.claims, turn.mine.holding, turn.acts
    if acts.answer in ("reject", "retract") or (acts.answer == "doubt" and acts.asks) or turn.changes_yours:
        return False
    for name in claims.keys() & said.keys():
        if said[name].units > claims[name].units or (
            said[name].units < claims[name].units and not claims[name].ceiling
        ):
            return False
    added = {name: claim for name, claim in said.items() if name not in claims}
    replaces = purchase(added) and not purchase(claims).keys() <= turn.mine.applied_to(claims).keys()
    return not (replaces or clashes(added, turn.you.claims, turn.supply))


def is_echo(turn: Turn) -> bool:
    """Whether numbers with no buyer only repeat the partner's ("6 stone is fine") or add the two seats' up."""
    me, said, other = turn.me, purchase(turn.mine.holding), units(turn.you.claims)
    planned = units(me.offer.applied_to(me.claims))
    if said.items() <= units(me.claims).items() or said.items() <= units(me.offer.holding).items():
        return False
    if turn.contested and not clashes(me.claims | turn.mine.holding, turn.you.claims, turn.supply):
        return False  # it makes room
    is_sum = all(count == planned.get(name, 0) + other.get(name, 0) for name, count in said.items())
    return is_sum or (bool(planned) and said.items() <= other.items())
