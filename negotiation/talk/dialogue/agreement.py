"""When a message accepts the partner's plan, and when it leaves an agreement as it is."""

from negotiation.talk.dialogue.holdings import clashes, purchase, units
from negotiation.talk.dialogue.seats import OBJECTIONS, Turn


def accepts(turn: Turn, *, disputed: bool) -> bool:
    """`disputed` says that the seats have shown that they want different things."""
    me, acts = turn.me, turn.acts
    if turn.you.proposal is None or acts.answer in OBJECTIONS or turn.changes_yours:
        return False
    if acts.answer == "accept" and not (acts.asks or turn.overdraws) and _repeats_a_claim(turn):
        return True
    if turn.exceeds_offer:
        return False
    assigned = {resource: claim.units for resource, claim in me.offer.holding.items() if not claim.amount.room}
    yields = any(units(me.claims).get(resource, count) != count for resource, count in assigned.items())
    if (acts.holds or acts.threatens) and (yields or turn.overdraws):
        return False
    if acts.resigned and turn.you.insisted and not turn.mine:
        return False
    if acts.threatens and acts.answer != "accept" and not turn.mine:
        return False
    if not (me.awaited or turn.mine or me.offer or turn.you.insisted) and turn.overdraws:
        return False  # the seat that made the clash cannot close the deal by itself
    overdrawn = clashes(turn.mine.holding, turn.you.claims, turn.supply)
    if (disputed or acts.asks) and any(resource not in assigned for resource in overdrawn):
        return acts.answer == "accept" and not disputed and not acts.reserved
    if acts.answer == "accept":
        return not acts.asks or (me.awaited and not (disputed and turn.overdraws))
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


def _repeats_a_claim(turn: Turn) -> bool:
    """Whether the message spells out a purchase just as its seat has already claimed it."""
    pairs = ((turn.mine, turn.me), (turn.yours, turn.you))
    return any(len(said := purchase(part.holding)) > 1 and said == purchase(seat.claims) for part, seat in pairs)


def completes_partner(turn: Turn, *, agreed: bool) -> bool:
    """Whether a summary of the deal gives the partner's purchase in full, of which the reader had missed a part."""
    said, claimed = purchase(turn.yours.holding), purchase(turn.you.claims)
    is_assigned = not any(claim.amount.room or claim.amount.ceiling for claim in turn.yours.holding.values())
    is_summary = bool(turn.mine) and (turn.acts.answer not in OBJECTIONS if agreed else turn.acts.answer == "accept")
    return (
        is_summary and is_assigned and len(said) == 2 and claimed.items() < said.items() and (agreed or bool(claimed))
    )


def amends_offer(turn: Turn) -> bool:
    """Whether a message takes the partner's offer but for one change or addition."""
    me, mine, acts = turn.me, turn.mine, turn.acts
    if not (me.awaited and me.offer.holding and mine) or acts.answer in ("reject", "retract") or acts.holds:
        return False
    if turn.yours.holding.keys() - mine.holding.keys() and turn.changes_yours:
        return False
    if mine.manner == "part":
        return bool(acts.answer) or not purchase(me.claims)
    return (
        bool(acts.answer)
        and not turn.yours
        and mine.holding.keys() < purchase(me.offer.holding).keys()
        and mine.manner == "plain"
    )


def takes_as_agreed(turn: Turn, reply: Turn) -> bool:
    """Whether the speaker closes the deal after a `reply` to its plan in which the reader found neither yes nor no."""
    mine, theirs, heard = turn.me.proposal, turn.you.proposal, reply.acts
    if reply.speaker == turn.speaker or not mine or (theirs and theirs.message > mine.message):
        return False
    is_silent = not (reply.mine or reply.yours or heard.answer or heard.asks or heard.holds or heard.threatens)
    closes = turn.acts.answer in ("accept", "goodwill") and not (turn.acts.reserved or turn.acts.asks or turn.mine)
    if turn.contested:
        closes = closes and turn.acts.closes and all(count <= max(turn.supply.values()) for count in heard.numbers)
    return is_silent and closes and not (heard.reserved or heard.alarmed) and bool(turn.you.offer or turn.you.claims)


def is_alarmed(turn: Turn, *, already: bool) -> bool:
    """Whether the claims overdraw after this message, and a seat has shown that it knows."""
    acts, contested = turn.acts, turn.contested
    if not contested:
        return False
    totals = {turn.me.claims[name].units + turn.you.claims[name].units for name in contested}
    frets = acts.threatens or acts.alarmed or (acts.asks and not acts.seeks_approval)
    return already or frets or (not acts.answer and not totals.isdisjoint(acts.numbers))


def is_unclear(turn: Turn) -> bool:
    """Whether a reply to an offer is neither a yes nor a no in any words that the reader knows."""
    acts = turn.acts
    is_bare = not (turn.mine or turn.yours or acts.answer or acts.asks or acts.reserved or acts.threatens)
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
    if acts.presses or (acts.answer == "doubt" and (acts.asks or turn.overdraws)):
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
