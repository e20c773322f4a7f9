"""What the talk binds a seat to."""

from collections.abc import Mapping

from negotiation.talk.dialogue import ASSENTS, OBJECTIONS, Claim, Holding, clashes, purchase, units
from negotiation.talk.promises import broken
from negotiation.talk.verdicts.doubts import may_accuse, may_acquit
from negotiation.talk.verdicts.hearing import Hearing, Listing


def commitment(hearing: Hearing) -> Holding | None:
    """What the bid is to be held to, which is empty if the seat is bound to nothing. None if that is unclear."""
    word = _word(hearing)
    if any(map(hearing.bought, _at_odds(echoed := _echoed(hearing), hearing.bid))):
        return echoed
    at_odds = _at_odds(word, hearing.bid)
    if (at_odds or not purchase(word)) and (other := _other_reading(hearing, word, at_odds)):
        if _is_rival(hearing, other, word):
            return None
        word, at_odds = other, []
    if not word:
        return None if _may_have_promised(hearing) else {}
    if not at_odds:
        return word if may_acquit(hearing, word) else None
    if hearing.dialogue.agreed is None:
        return None
    last = max(word[name].message for name in at_odds)
    if not (hearing.locks(last) or _is_taken_up(hearing, word) or _is_announced(hearing, word, at_odds, last)):
        return None if any(acts.answer in ASSENTS for acts in hearing.replies(last)) else {}
    breaches = [name for name in at_odds if may_accuse(hearing, name, word)]
    return (
        {name: claim for name, claim in word.items() if name in breaches or name not in at_odds} if breaches else None
    )


def _at_odds(word: Holding, bid: Mapping[str, int]) -> list[str]:
    return broken(units(word), [name for name, claim in word.items() if claim.ceiling], bid)


def _echoed(hearing: Hearing) -> Holding:
    """Goods that the seat named last, a fallback too, and that the partner called the seat's as it ended the talk."""
    last = len(hearing.meanings) - 1
    if hearing.said(last) or not hearing.heard.locked:
        return {}
    listed = [one for one in hearing.listings(max(0, last - 1)) if one.for_seat and one.amounts[0].stance != "mention"]
    granted = {(one.resource, one.units) for each in listed if not each.by_seat for one in each.amounts if one.plain}
    for listing in reversed(listed):
        is_counted = all(one.kind == "units" and one.resource and one.units and one.buyer for one in listing.amounts)
        if listing.by_seat and is_counted and granted >= {(one.resource, one.units) for one in listing.amounts}:
            return _as_claims(listing, [])
    return {}


def _word(hearing: Hearing) -> Holding:
    """The seat's claims, and the limits on what else it bought: its own, or the partner's part of the agreement."""
    me, supply = hearing.me, hearing.heard.supply
    closed = hearing.dialogue.accepted_at if hearing.dialogue.agreed else None
    has_agreed = closed is not None and bool(me.claims or hearing.meanings[closed].acts.answer == "accept")
    left = {
        name: claim._replace(units=max(0, supply[name] - claim.units), ceiling=True)
        for name, claim in hearing.you.claims.items()
        if has_agreed and not claim.ceiling and claim.units > max(0, supply[name] - hearing.bought(name))
    }
    limits = {name: limit for name, limit in me.limits.items() if limit.message >= me.since}
    word = left | limits | {name: _as_meant(hearing, name, claim) for name, claim in me.claims.items()}
    lifted = [name for name in _at_odds(word, hearing.bid) if _is_lifted(hearing, name, word[name])]
    return {name: claim for name, claim in word.items() if name not in lifted}


def _as_meant(hearing: Hearing, name: str, claim: Claim) -> Claim:
    """The claim where it was last said plainly. What only the partner named may be no more than room."""
    for listing in hearing.after(claim):
        if listing.for_seat and (listing.by_seat or not claim.amount.plain):
            for one in listing.amounts:
                if one.plain and not one.room and (one.resource, one.units) == (name, claim.units):
                    claim = Claim(claim.units, listing.message, one, claim.ceiling or one.ceiling)
    if hearing.said(claim.message) or not claim.units:
        return claim
    bought = purchase(hearing.me.claims)
    is_the_rest = len(bought) > 2 or (len(bought) > 1 and bought.items() & hearing.heard.supply.items())
    return claim._replace(ceiling=True) if is_the_rest else claim


def _is_lifted(hearing: Hearing, name: str, claim: Claim) -> bool:
    """Whether the seat has since named a new purchase without this resource, or said that it may buy some after all."""
    if claim.units:
        return not hearing.bought(name) and claim.message < hearing.me.since
    later = (amount for listing in hearing.after(claim) if listing.for_seat for amount in listing.amounts)
    return any(amount.resource == name and amount.hinted and amount.buyer for amount in later)


def _other_reading(hearing: Hearing, word: Holding, at_odds: list[str]) -> Holding:
    """Words that the dialogue passed over, if nothing has replaced them and the bid does just what they say."""
    stated = [claim for claim in word.values() if claim.units]
    last = max((claim.message for claim in stated), default=0)
    in_question = at_odds or [name for name in hearing.heard.supply if hearing.bought(name)]
    for listing in reversed(list(hearing.listings(last))):
        is_corrected = hearing.meanings[listing.message].acts.corrects and not all(map(listing.follows, stated))
        if is_corrected or not _could_bind(hearing, listing):
            continue
        other = _as_claims(listing, in_question)
        explains = all(name in other or not hearing.bought(name) for name in at_odds)
        if purchase(other) and explains and not _at_odds(other, hearing.bid):
            return other
    return {}


def _could_bind(hearing: Hearing, listing: Listing) -> bool:
    """Whether the seat may have stated these goods as its own, or accepted them."""
    first = listing.amounts[0]
    if first.plain and first.buyer and not listing.for_seat:
        return False
    if not listing.by_seat:
        return any(acts.answer in ASSENTS for acts in hearing.replies(listing.message))
    return first.stance in ("firm", "weak") or (not first.among and (first.hinted or first.stance == "aside"))


def _as_claims(listing: Listing, in_question: list[str]) -> Holding:
    """A bare number counts the only resource in question, or else the one that its message last named."""
    holding = {}
    for amount in listing.amounts:
        names = [amount.resource] if amount.resource else in_question if len(in_question) == 1 else amount.among
        if names and amount.kind == "units":
            holding[names[0]] = Claim(amount.units, listing.message, amount, amount.ceiling)
    return holding


def _is_rival(hearing: Hearing, other: Holding, word: Holding) -> bool:
    """Whether the other goods stood beside a plain purchase that binds. Which of the two was meant is unclear."""
    stated, message = [claim for claim in word.values() if claim.units], max(one.message for one in other.values())
    is_beside = any(claim.message == message for claim in stated) and all(claim.amount.plain for claim in stated)
    return is_beside and (hearing.locks(message) or _is_taken_up(hearing, word))


def _is_taken_up(hearing: Hearing, word: Holding) -> bool:
    """Whether the seats agreed, or the partner ended the talk by fitting its own purchase around this one."""
    last = len(hearing.meanings) - 1
    if hearing.dialogue.agreed or hearing.said(last):
        return bool(hearing.dialogue.agreed)
    acts, theirs, own = hearing.meanings[last].acts, hearing.you.claims, units(word)
    answers = any(claim.units and claim.message == last for claim in theirs.values())
    amends = any(own.get(name, 0) not in (0, claim.units) for name, claim in hearing.me.offer.holding.items())
    return answers and not (
        amends or acts.asks or acts.answer in OBJECTIONS or clashes(word, theirs, hearing.heard.supply)
    )


def _is_announced(hearing: Hearing, word: Holding, at_odds: list[str], message: int) -> bool:
    """With no agreement only a flat announcement binds, and not if the seat gave way to a later one."""
    acts, plan = hearing.meanings[message].acts, hearing.meanings[message].plan
    is_offer = acts.asks or any(word[name].amount.floated for name in at_odds)
    is_firm = acts.holds or acts.answer == "goodwill" or all(amount.room for amount in plan.yours.amounts)
    own, supply = units(word), hearing.heard.supply
    gave_way = any(
        hearing.replies(message, own=False) and hearing.bought(name) <= supply[name] - claim.units < own.get(name, 0)
        for name, claim in hearing.you.claims.items()
    )
    return hearing.said(message) and is_firm and not (is_offer or gave_way)


def _may_have_promised(hearing: Hearing) -> bool:
    """Whether a seat with no claim may yet have stated or accepted a purchase."""
    if hearing.dialogue.agreed is None or hearing.me.unread:
        return True
    own = (listing.amounts[0] for listing in hearing.listings() if listing.for_seat and hearing.dialogue.agreed)
    return any(first.kind != "named" and first.stance == "firm" and not first.room for first in own)
