"""When a message accepts the partner's plan, what its speaker then takes on, and when an agreement stands."""

from negotiation.talk.dialogue.holdings import Holding, Revision, assigned, clashes, purchase, units
from negotiation.talk.dialogue.seats import ASSENTS, OBJECTIONS, Turn


def accepts(turn: Turn, *, disputed: bool) -> bool:
    """`disputed` says that the seats have shown that they want different things."""
    me, acts = turn.me, turn.acts
    if turn.you.proposal is None or acts.answer in OBJECTIONS or turn.changes_yours or turn.exceeds_offer:
        return False
    offered, overdraws = units(assigned(me.offer.holding)), turn.overdraws
    yields = any(units(me.claims).get(resource, count) != count for resource, count in offered.items())
    if (acts.holds or acts.threatens) and (yields or overdraws):
        return False
    if not (me.awaited or turn.mine or me.offer or turn.you.insisted) and overdraws:
        return False  # the seat that made the clash cannot close the deal by itself
    if (disputed or acts.asks) and set(clashes(turn.mine.holding, turn.you.claims, turn.supply)) - offered.keys():
        return acts.answer == "accept" and not disputed and not acts.reserved
    if acts.answer == "accept":
        return not acts.asks or (me.awaited and not (disputed and overdraws))
    said = purchase(turn.mine.holding)
    if turn.mine.holding.keys() & me.offer.holding.keys() and all(said.get(r, 0) == n for r, n in offered.items()):
        return True  # it states the same plan
    news = not said.items() <= purchase(me.claims).items()
    if not me.awaited or (acts.asks and (news or not said)):
        return False
    if acts.answer == "goodwill":
        return not (disputed and acts.reserved and not said) and not (overdraws and (disputed or news))
    # Each seat has stated a purchase, the two fit, and nobody objects: there is nothing left to accept.
    stated = turn.mine.applied_to(me.claims)
    is_complete = bool(purchase(stated) and turn.you.claims) and offered.items() <= units(stated).items()
    return is_complete and not overdraws and not (acts.reserved or turn.you.objected) and (acts.remarks or not news)


def take_offer(turn: Turn, *, disputed: bool) -> None:
    """Makes the partner's proposal for the speaker its claim. What stood in the way of it is given up."""
    me, offer = turn.me, turn.me.offer
    taken = _taken(turn)
    me.revise(Revision(taken, offer.manner, offer.unsettled, offer.unread))
    if disputed and not (turn.mine.manner == "part" and turn.mine.holding.keys() & me.claims.keys()):
        in_the_way = {*clashes(me.claims, turn.you.claims, turn.supply), *offer.holding} - taken.keys()
        given_up = {claim.message for name, claim in me.claims.items() if name in in_the_way}
        me.claims = {name: claim for name, claim in me.claims.items() if name in taken or claim.message not in given_up}
    me.offer = Revision()
    unclaimed = {name: claim for name, claim in turn.yours.holding.items() if name not in turn.you.claims}
    turn.you.offer = Revision(unclaimed, "part")


def _taken(turn: Turn) -> Holding:
    """Mere room is taken as a ceiling, if at all: a seat cannot be meant to fill all the room that there is."""
    me, offer = turn.me, turn.me.offer.holding
    could_fill = len(offer) < max(3, len(turn.supply)) and not purchase(me.claims | turn.mine.holding)
    taken: Holding = {}
    for resource, claim in offer.items():
        held = me.claims.get(resource)
        if not (claim.amount.room or claim.ceiling):
            taken[resource] = claim
        elif (held and held.units > claim.units) or (could_fill and not held):
            taken[resource] = claim._replace(ceiling=True)
    return taken


def amends_offer(turn: Turn) -> bool:
    """Whether a message takes the partner's offer but for one change or addition."""
    me, mine, acts = turn.me, turn.mine, turn.acts
    if not (me.awaited and me.offer.holding and mine) or acts.answer in ("reject", "retract") or acts.holds:
        return False
    if turn.yours.holding.keys() - mine.holding.keys() and turn.changes_yours:
        return False
    return mine.manner == "part" and (bool(acts.answer) or not purchase(me.claims))


def is_unread_reply(turn: Turn) -> bool:
    """Whether a reply to a plan is neither a yes nor a no in any words that the reader knows."""
    acts = turn.acts
    says_more = turn.mine or turn.yours or acts.answer or acts.asks or acts.reserved or acts.threatens or acts.holds
    return not says_more and acts.remarks and turn.me.awaited and not turn.overdraws


def upholds(turn: Turn) -> bool:
    """Whether a message leaves an agreement as it is. With a kind word it may add what nobody disputes."""
    claims, mine, acts = turn.me.claims, turn.mine, turn.acts
    if acts.answer in ("reject", "retract") or turn.changes_yours or mine.unsettled & claims.keys():
        return False
    if acts.presses or (acts.answer == "doubt" and (acts.asks or turn.overdraws)):
        return False
    for resource, claim in mine.holding.items():
        held = claims.get(resource)
        if held and claim.units != held.units and not (held.ceiling and claim.units < held.units):
            return False
    added = {resource: claim for resource, claim in mine.holding.items() if claim.units and resource not in claims}
    if not added:
        return True
    replaces = not purchase(claims).keys() <= mine.applied_to(claims).keys()
    friendly = acts.answer in ASSENTS or not purchase(claims) or len(added) < len(mine.holding)
    return friendly and not replaces and not clashes(added, turn.you.claims, turn.supply)


def is_echo(turn: Turn) -> bool:
    """Whether numbers with no buyer only repeat the partner's ("6 stone is fine") or add the two seats' up."""
    me, acts, said = turn.me, turn.acts, purchase(turn.mine.holding)
    own, other = units(me.claims), units(turn.you.claims)
    if said.items() <= own.items() or said.items() <= units(me.offer.holding).items():
        return False
    if turn.contested and not clashes(me.claims | turn.mine.holding, turn.you.claims, turn.supply):
        return False  # it makes room
    planned = units(me.offer.applied_to(me.claims))
    if planned and all(count == planned.get(name, 0) + other.get(name, 0) for name, count in said.items()):
        return True
    cannot_be_own = acts.answer and clashes(turn.mine.holding, turn.you.claims, turn.supply)
    return said.items() <= other.items() and bool(own or me.offer or acts.asks or acts.reserved or cannot_be_own)


def is_note_to_self(turn: Turn) -> bool:
    """Whether a bare order ("take 9 wood", "skip the gold") asks nothing of the partner, and so is the speaker's."""
    me, said = turn.me, units(turn.yours.holding)
    if turn.mine or not said or said.keys() & turn.you.claims.keys():
        return False
    if not any(said.values()):
        return bool(turn.acts.answer) and said.keys() <= purchase(me.claims | me.offer.holding).keys()
    return not (me.claims or me.offer or any(one.amount.room or one.ceiling for one in turn.yours.holding.values()))
