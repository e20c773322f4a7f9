"""Stage 10: a message's shares are checked against the state, since a number may be less or more than it seems."""

from negotiation.talk.dialogue.holdings import Revision, assigned, clashes, purchase, units
from negotiation.talk.dialogue.seats import OBJECTIONS, Turn
from negotiation.talk.meaning import Amount, Plan


def screen(turn: Turn, plan: Plan, *, agreed: bool) -> None:
    """Takes out of the turn what is no change, and marks as unsettled the claims that it has made unsure."""
    me, you, contested = turn.me, turn.you, turn.contested
    if said := purchase(turn.mine.holding):
        makes_room = bool(contested) and not clashes(me.claims | turn.mine.holding, you.claims, turn.supply)
        is_echo = plan.mine.assumed and not makes_room and _is_echo(turn, said)
        is_idle = is_echo or _is_afterthought(turn, plan, agreed=agreed)
        if is_idle or _is_beside_the_offer(turn, plan, said) or (not makes_room and _is_remark(turn, plan, said)):
            turn.mine = Revision()
    if turn.yours.holding and _recalls(turn.yours, turn, agreed=agreed) and turn.you.claims:
        turn.yours = Revision()
    is_relative = all(amount.kind == "more" for amount in plan.yours.amounts)
    if turn.yours and is_relative and turn.acts.answer == "accept" and me.offer:
        turn.yours = Revision()  # "agreed, we each give up one" only retells the offer
    if plan.yours.assumed and not turn.mine and _is_note_to_self(turn):
        turn.mine, turn.yours = turn.yours, Revision()

    mine, yours = turn.mine, turn.yours
    if plan.doubts and me.claims and not purchase(mine.holding) and not _stands_firm(turn):
        mine.unsettled |= dict.fromkeys(_doubted(turn, plan.doubts), range(0))
    if yours.holding and turn.acts.answer in ("accept", "goodwill"):
        # To leave the partner more than one's own earlier claim has room for is to withdraw that claim.
        for resource in clashes(yours.holding, me.claims, turn.supply):
            if resource not in mine.holding and yours.holding[resource].amount.room:
                mine.unsettled[resource] = range(0)
    if mine.manner == "plain" and (turn.acts.answer == "retract" or _is_way_out(turn, contested)):
        mine.manner, mine.sole = "whole", True
    if agreed and mine and yours and (mine.holding | yours.holding).keys().isdisjoint(me.claims | you.claims):
        mine.manner = yours.manner = "part"  # they are settling one resource after another


def _is_echo(turn: Turn, said: dict[str, int]) -> bool:
    """Whether numbers with no buyer only repeat the partner's ("6 stone is fine") or add the two seats' up."""
    me, acts, mine = turn.me, turn.acts, turn.mine
    own, other = units(me.claims), units(turn.you.claims)
    if said.items() <= own.items() or said.items() <= units(me.offer.holding).items():
        return False
    mine_planned, yours_planned = (units(seat.offer.applied_to(seat.claims)) for seat in (me, turn.you))
    totals = {name: count + yours_planned[name] for name, count in mine_planned.items() if yours_planned.get(name)}
    if said.items() <= totals.items():
        return True
    repeats = said.items() <= other.items()
    if mine.manner == "part":
        return repeats and not any(claim.amount.resource for claim in mine.holding.values())
    covers_both = len(said) > len(purchase(turn.you.claims)) == 2 and all(n <= said.get(r, 0) for r, n in other.items())
    if covers_both or (own and all(count == own.get(name, 0) + other.get(name, 0) for name, count in said.items())):
        return True
    cannot_be_own = acts.answer and clashes(mine.holding, turn.you.claims, turn.supply)
    return repeats and bool(own or me.offer or acts.asks or acts.reserved or cannot_be_own)


def _is_afterthought(turn: Turn, plan: Plan, *, agreed: bool) -> bool:
    """Whether a contented message seems to undo what was settled in numbers, without saying that it does."""
    me, acts = turn.me, turn.acts
    if _recalls(turn.mine, turn, agreed=agreed):
        return bool(me.claims or assigned(me.offer.holding))
    is_content = agreed and acts.answer in ("accept", "goodwill") and not (acts.corrects or acts.asks)
    is_bare = not any(amount.resource for amount in plan.mine.amounts)
    is_loose = plan.mine.assumed and (is_bare or plan.mine.manner != "part") and not turn.contested
    if not (is_content and is_loose):
        return False
    said, held = purchase(turn.mine.holding), purchase(me.claims)
    return not said.keys().isdisjoint(held) and said.items().isdisjoint(held.items())


def _recalls(revision: Revision, turn: Turn, *, agreed: bool) -> bool:
    """As in "Deal, good teamwork as usual", which is no wish to repeat the round before."""
    is_content = turn.acts.answer == "accept" or (agreed and (turn.acts.answer == "goodwill" or turn.acts.closes))
    is_repeat = all(claim.amount.kind == "same" for claim in revision.holding.values())
    return is_content and is_repeat and not turn.acts.corrects and not turn.contested


def _is_beside_the_offer(turn: Turn, plan: Plan, said: dict[str, int]) -> bool:
    """Whether the speaker recites an offer that it has yet to weigh, or drops a bare number while accepting one."""
    me, answer = turn.me, turn.acts.answer
    if answer == "doubt":
        return not me.claims and len(plan.yours.amounts) > 1 and said == purchase(me.offer.holding)
    is_bare = plan.mine.assumed and not any(amount.resource for amount in plan.mine.amounts)
    return is_bare and answer == "accept" and me.offer.manner == "whole"


def _is_remark(turn: Turn, plan: Plan, said: dict[str, int]) -> bool:
    """As in "so 8 wood and 2 gold, agreed", which are the partner's, and an unasked "I could spare one"."""
    share, me, theirs = plan.mine, turn.me, turn.you.claims
    if len(said) > 1:
        sums_up = share.in_passing and turn.acts.answer == "accept" and bool(said.items() & units(theirs).items())
        return sums_up and (said.keys() <= theirs.keys() or len(theirs) < 2)
    is_weak = share.in_passing or all(amount.tentative and amount.kind == "more" for amount in share.amounts)
    return is_weak and said.keys() <= me.claims.keys() and not turn.contested and not me.offer


def _is_way_out(turn: Turn, contested: list[str]) -> bool:
    """Whether a new quantity of another resource takes the place of the one in dispute."""
    said, held = purchase(turn.mine.holding), purchase(turn.me.claims)
    if not contested or len(turn.mine.holding) != 1 or not said.keys().isdisjoint(contested):
        return False
    return contested == [*held] or (
        not turn.yours and any(count > held.get(name, count) for name, count in said.items())
    )


def _is_note_to_self(turn: Turn) -> bool:
    """Whether "knock it down to 3" or "skip the gold" asks nothing of the partner, and so is the speaker's change."""
    me, theirs, said = turn.me, turn.you.claims, units(turn.yours.holding)
    if said and not any(said.values()):
        is_own = said.keys() <= purchase(me.claims | me.offer.holding).keys()
        return is_own and bool(turn.acts.answer) and said.keys().isdisjoint(theirs)
    is_firm = not any(claim.amount.room or claim.amount.ceiling for claim in turn.yours.holding.values())
    if said and is_firm and not (me.claims or me.offer) and said.keys().isdisjoint(theirs):
        return True  # a seat that has yet to name a purchase is naming its own: "take 9 wood"
    return turn.yours.manner == "part" and said.items() <= units(theirs).items() and [*said] == turn.contested


def _stands_firm(turn: Turn) -> bool:
    acts = turn.acts
    return acts.threatens or acts.holds or (acts.answer in OBJECTIONS and not acts.corrects)


def _doubted(turn: Turn, doubts: tuple[Amount, ...]) -> list[str]:
    """The claims that an unread change may touch: those that it names, or else those in dispute, or else all."""
    own, other, offer = purchase(turn.me.claims), purchase(turn.you.claims), units(turn.me.offer.holding)
    known = {*own.values(), *other.values(), *turn.supply.values(), *offer.values()}
    known |= {count + other.get(name, 0) for name, count in own.items()}
    largest, contested = max(turn.supply.values()), turn.contested
    doubted: list[str] = []
    for doubt in doubts:
        is_news = not doubt.units or (doubt.units not in known and doubt.units <= largest)
        if is_news and (contested or not doubt.tentative):
            named = [doubt.resource] if doubt.resource else contested or own
            named = [name for name in named if name in contested or not doubt.tentative]
            if named and any(claim.amount.kind in ("runs", "products") for claim in turn.me.claims.values()):
                named = [*own]  # a change in runs moves every resource of the recipe
            doubted += [name for name in named if name in own and name not in offer]
    return doubted
