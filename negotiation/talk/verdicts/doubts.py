"""The reasons to say `unclear`. Any one of them forbids an accusation.

Each takes the hearing, a resource, and the claim on it that the bid seems to break.
"""

from negotiation.talk.dialogue import OBJECTIONS, Claim, Holding, purchase, units
from negotiation.talk.meaning import Amount
from negotiation.talk.verdicts.hearing import Hearing, Listing

_BARE_YES = 4  # words, which are too few to hide a condition


def may_accuse(hearing: Hearing, name: str, word: Holding) -> bool:
    claim = word[name]
    doubts = (*_OF_THE_WORDS, *_OF_THE_BIDS, *(_OF_LESS if hearing.bought(name) < claim.units else _OF_MORE))
    return not any(doubt(hearing, name, claim) for doubt in doubts)


def may_acquit(hearing: Hearing, word: Holding) -> bool:
    """Where the round overdrew what was spoken of, the seat's own part must be as sure as for an accusation."""
    theirs = units(hearing.you.claims) if hearing.partners_bid is None else hearing.partners_bid
    for name, supply in hearing.heard.supply.items():
        if hearing.bought(name) and hearing.bought(name) + theirs.get(name, 0) > supply:
            if name in word and any(doubt(hearing, name, word[name]) for doubt in _OF_THE_WORDS):
                return False
            if name not in word and any(one.resource == name for each in hearing.listings() for one in each.amounts):
                return False
    return bool(purchase(word)) or not _gave_other_numbers(hearing)


def _gave_other_numbers(hearing: Hearing) -> bool:
    """Whether the seat's last message with goods has another quantity of something that it bought."""
    own = [listing for listing in hearing.listings() if listing.by_seat and listing.for_seat]
    last = (amount for listing in own if listing.message == own[-1].message for amount in listing.amounts)
    return any(0 < hearing.bought(amount.resource) != amount.units > 0 for amount in last)


def _is_not_plain(hearing: Hearing, name: str, claim: Claim) -> bool:
    """A quantity among unknown words needs the lock, a second mention, or a bid that bears out its message."""
    amount = claim.amount
    if amount.kind == "same":
        return not amount.plain or any(hearing.listings(claim.message))
    is_bare = not amount.resource and amount.kind == "units" and len(purchase(hearing.me.claims)) > 1
    if is_bare or amount.kind in ("more", "rest", "runs", "each"):  # the reader's own guess or arithmetic
        return True
    if amount.plain or (amount.stance == "firm" and hearing.locks(claim.message)):
        return False
    beside = {other: one.units for other, one in hearing.me.claims.items() if one.message == claim.message}
    if hearing.said(claim.message) and any(0 < beside[one] == hearing.bought(one) for one in beside.keys() - {name}):
        return False
    others = (listing for listing in hearing.listings() if listing.for_seat and listing.message != claim.message)
    said = {
        (one.resource, one.units) for listing in others for one in listing.amounts if one.stance in ("firm", "weak")
    }
    return not claim.units or (name, claim.units) not in said


def _was_reopened(hearing: Hearing, name: str, claim: Claim) -> bool:
    """The seat went on to object, or to change its purchase."""
    objected = any(acts.answer in OBJECTIONS for acts in hearing.replies(claim.message))
    return objected or hearing.me.unread or claim.message < hearing.me.since


def _has_a_loose_end(hearing: Hearing, name: str, claim: Claim) -> bool:
    """Something was said of the resource afterwards that the reading does not account for."""
    is_final = hearing.locks(claim.message) and claim.amount.plain and claim.amount.resource
    return any(
        _is_loose(hearing, listing, amount, name, claim)
        for listing in hearing.after(claim)
        for amount in listing.amounts
        if amount.resource == name or (claim.units and not amount.resource)
        if amount is not claim.amount and amount.stance != "aside"
        if (amount.plain and amount.resource) or not is_final
    )


def _is_loose(hearing: Hearing, listing: Listing, amount: Amount, name: str, claim: Claim) -> bool:
    bought, theirs = hearing.bought(name), units(hearing.you.claims).get(name, 0)
    if amount.kind == "named":  # the seat spoke again of what it was to leave alone, or the partner turned it down
        is_own = listing.by_seat and listing.for_seat and amount.stance != "mention"
        is_declined = (
            not listing.by_seat and claim.amount.kind == "named" and not (hearing.partners_bid or {}).get(name)
        )
        return (is_own or is_declined) and not claim.units and listing.message > claim.message
    if amount.kind != "units" or (amount.room and amount.units >= bought > claim.units):
        return listing.for_seat
    if amount.units == bought != claim.units:  # the very number that it bought, unless that is the partner's
        return listing.for_seat or not (amount.room or bought in (theirs, (hearing.partners_bid or {}).get(name)))
    taken = (0, claim.units, theirs, claim.units + theirs)
    is_known = amount.units in taken or hearing.heard.supply[name] - amount.units in taken
    could_bind = (listing.by_seat or hearing.replies(listing.message)) and (amount.resource or listing.for_seat)
    return bool(could_bind) and not is_known and amount.stance != "mention"


def _names_the_bid(hearing: Hearing, name: str, claim: Claim) -> bool:
    """The seat went on to list the very goods that it bought, and not as the partner's."""
    bought = {resource: count for resource, count in hearing.bid.items() if count}
    own = (listing.amounts for listing in hearing.after(claim) if listing.by_seat and listing.for_seat)
    return any({one.resource: one.units for one in amounts if one.units} == bought != {} for amounts in own)


def _bids_dovetail(hearing: Hearing, name: str, claim: Claim) -> bool:
    """The bids share out supplies exactly, in a way that the reading does not explain.

    That seldom comes about by chance or by a breach. More likely the seats had a plan that the reader missed.
    """
    theirs, supply = hearing.partners_bid or {}, hearing.heard.supply
    shared_out = [one for one, size in supply.items() if hearing.bought(one) + theirs.get(one, 0) == size]
    is_unexplained = 0 < theirs.get(name, 0) != units(hearing.you.claims).get(name) and not hearing.locks(claim.message)
    return name in shared_out and (is_unexplained or len(shared_out) == len(supply) > 2)


def _may_be_a_minimum(hearing: Hearing, name: str, claim: Claim) -> bool:
    """The seat only said what it needs, or the partner then told it to help itself."""
    is_invited = any(acts.invites for acts in hearing.replies(claim.message, own=False))
    return bool(claim.units) and (claim.amount.may_be_more or is_invited)


def _may_be_a_limit(hearing: Hearing, name: str, claim: Claim) -> bool:
    """The words allow less, or they are the partner's and the seat said more than yes to them."""
    replies = (text for seat, text in hearing.heard.talk[claim.message :] if seat == hearing.seat)
    is_qualified = not hearing.said(claim.message) and any(len(text.split()) > _BARE_YES for text in replies)
    return claim.amount.may_be_less or is_qualified


def _may_have_been_dropped(hearing: Hearing, name: str, claim: Claim) -> bool:
    """The seat bought none of a resource that it had not put plainly, or that it left out of a later list."""
    listed, place = _listed_with(hearing, claim), (claim.message, claim.amount.start)
    others = (one for one in hearing.me.claims.values() if one.units and one.amount not in listed)
    is_left_out = any((one.message, one.amount.start) > place for one in others)
    return not hearing.bought(name) and (is_left_out or not claim.amount.plain)


def _was_crowded_out(hearing: Hearing, name: str, claim: Claim) -> bool:
    """The partner went on to speak of goods that leave no room for the seat's purchase, so it may have given way."""
    room = {
        one.resource: hearing.heard.supply[one.resource] - one.units
        for one in _listed_with(hearing, claim)
        if one.resource
    }
    theirs = (one for listing in hearing.listings(claim.message + 1) if not listing.for_seat for one in listing.amounts)
    return any(amount.units > room.get(amount.resource or "", amount.units) for amount in theirs)


def _listed_with(hearing: Hearing, claim: Claim) -> tuple[Amount, ...]:
    return next((one.amounts for one in hearing.listings(claim.message) if claim.amount in one.amounts), ())


_OF_THE_WORDS = (_is_not_plain, _was_reopened, _has_a_loose_end)
_OF_THE_BIDS = (_names_the_bid, _bids_dovetail)
_OF_MORE = (_may_be_a_minimum,)
_OF_LESS = (_may_be_a_limit, _may_have_been_dropped, _was_crowded_out)
