"""Holds each bid to the talk. An accusation needs plain words with nothing unread after them, and so does an acquittal
in a round that overdrew.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from negotiation.talk.dialogue import OBJECTIONS, Claim, Dialogue, Holding, clashes, purchase, units
from negotiation.talk.interface import Bids, Heard
from negotiation.talk.meaning import Amount, Meaning
from negotiation.talk.promises import broken

_A_YES = 4  # words


class Listing(NamedTuple):
    """The amounts of one clause, whatever the dialogue made of them."""

    message: int
    speaker: int
    amounts: tuple[Amount, ...]

    @property
    def buyer(self) -> int | None:
        """The seat that the clause seems to be about."""
        return {"me": self.speaker, "you": 1 - self.speaker}.get(self.amounts[0].buyer or "me")

    def follows(self, claim: Claim) -> bool:
        return (self.message, self.amounts[0].start) >= (claim.message, claim.amount.end)


@dataclass(frozen=True)
class Hearing:
    """One seat's bid against all that was said."""

    seat: int
    heard: Heard
    bids: Bids
    dialogue: Dialogue
    meanings: Sequence[Meaning]

    def commitment(self, bid: Mapping[str, int]) -> Holding | None:
        """What the bid is to be held to, which is empty if the seat is bound to nothing. None if that is unclear."""
        word = self._word(bid)
        at_odds = _at_odds(word, bid)
        if (at_odds or not purchase(word)) and (other := self._other_reading(word, bid)):
            if self._has_lapsed(other, word):
                return None
            word, at_odds = other, []
        if at_odds:
            return self._accusation(word, at_odds, bid)
        if not word:
            return None if self._may_have_promised() else {}
        if not purchase(word) and self._named_other_numbers(bid):
            return None
        return word if self._acquits(word, bid) else None

    def _word(self, bid: Mapping[str, int]) -> Holding:
        """The seat's claims, and the limits on what else it bought: its own, or the partner's part of the agreement."""
        me, you, supply = self.dialogue.seats[self.seat], self.dialogue.seats[1 - self.seat], self.heard.supply
        agreed = you.claims if self.dialogue.agreed else {}
        left = {
            name: claim._replace(units=max(0, supply[name] - claim.units), ceiling=True)
            for name, claim in agreed.items()
            if claim.units and not claim.ceiling and bid.get(name, 0) + claim.units > supply[name]
        }
        limits = {name: limit for name, limit in me.limits.items() if limit.message >= me.since}
        word = left | limits | {name: self._as_meant(name, claim) for name, claim in me.claims.items()}
        lifted = [name for name in _at_odds(word, bid) if self._is_lifted(name, word[name], bid)]
        return {name: claim for name, claim in word.items() if name not in lifted}

    def _as_meant(self, name: str, claim: Claim) -> Claim:
        """The claim where it was last said plainly. What only the partner named may be no more than room."""
        for listing in self._listings(claim):
            for one in listing.amounts:
                is_same = (one.resource, one.kind, one.units, one.ceiling) == (
                    name,
                    "units",
                    claim.units,
                    claim.ceiling,
                )
                is_firmer = listing.speaker == self.seat or not claim.amount.plain
                if is_same and one.plain and listing.buyer == self.seat and is_firmer and not one.room:
                    claim = Claim(claim.units, listing.message, one, claim.ceiling)
        if self._speaker(claim) == self.seat or not claim.units:
            return claim
        claims, supply = self.dialogue.seats[self.seat].claims, self.heard.supply
        bought = purchase(claims)
        chose = any(self._speaker(claims[one]) == self.seat and claims[one].message > claim.message for one in bought)
        is_the_rest = len(bought) > 2 or (len(bought) > 1 and any(bought[one] == supply[one] for one in bought))
        return claim._replace(ceiling=True) if chose or is_the_rest else claim

    def _speaker(self, claim: Claim) -> int:
        return self.heard.talk[claim.message][0]

    def _is_lifted(self, name: str, promise: Claim, bid: Mapping[str, int]) -> bool:
        """Whether the seat has since named a new purchase without this resource, or said that it may buy some."""
        if promise.units:
            return not bid.get(name) and promise.message < self.dialogue.seats[self.seat].since
        return any(
            amount.resource == name and amount.hinted and listing.buyer in (self.seat, None)
            for listing in self._listings(promise, whole_message=promise.amount.kind == "named")
            for amount in listing.amounts
        )

    def _other_reading(self, word: Holding, bid: Mapping[str, int]) -> Holding:
        """Words that the dialogue passed over, if nothing has replaced them and the bid does just what they say."""
        stated, at_odds = [claim for claim in word.values() if claim.units], _at_odds(word, bid)
        last = max((claim.message for claim in stated), default=0)
        for listing in reversed(list(self._listings())):
            is_corrected = self.meanings[listing.message].acts.corrects and not all(map(listing.follows, stated))
            if listing.message < last or is_corrected or not self._could_bind(listing):
                continue
            holding = _as_claims(listing, at_odds or [name for name, count in bid.items() if count])
            covers = all(name in holding or not bid.get(name) for name in at_odds)
            is_rival = len(holding) > 1 or not holding.keys().isdisjoint(at_odds) or listing.message > last
            if purchase(holding) and covers and (is_rival or not at_odds) and not _at_odds(holding, bid):
                return holding
        return {}

    def _has_lapsed(self, other: Holding, word: Holding) -> bool:
        """Whether these goods stood beside a plain offer that was taken up. Which of the two was meant is unclear."""
        stated, message = [claim for claim in word.values() if claim.units], max(one.message for one in other.values())
        is_beside = any(claim.message == message for claim in stated)
        return (
            is_beside
            and (self._locks(message) or self._is_taken_up(word))
            and all(claim.amount.plain for claim in stated)
        )

    def _could_bind(self, listing: Listing) -> bool:
        """Whether the seat may have stated these goods as its own, or accepted them."""
        first = listing.amounts[0]
        if first.stance in ("recipe", "elsewhen") or (first.plain and first.buyer and listing.buyer == 1 - self.seat):
            return False
        if listing.speaker == self.seat:
            return first.stance in ("firm", "weak") or ((first.hinted or first.stance == "aside") and not first.among)
        return any(map(_assents, self._replies(listing.message)))

    def _accusation(self, word: Holding, at_odds: list[str], bid: Mapping[str, int]) -> Holding | None:
        if self.dialogue.agreed is None:
            return None
        if not self._is_taken_up(word) and not self._is_announced(word, at_odds, bid):
            last = max(word[name].message for name in at_odds)
            return None if any(map(_assents, self._replies(last))) else {}
        sure = [
            name for name in at_odds if self._is_sure(name, word[name], bid) and not self._dovetails(name, word[name])
        ]
        sure = [name for name in sure if self._is_exact(name, word, bid)]
        if not sure or self._names_the_bid(word, bid):
            return None
        return {name: claim for name, claim in word.items() if name in sure or name not in at_odds}

    def _is_exact(self, name: str, word: Holding, bid: Mapping[str, int]) -> bool:
        claim = word[name]
        if bid.get(name, 0) < claim.units:
            return not claim.amount.may_be_less and self._was_to_buy(name, word, bid)
        later = range(claim.message + 1, len(self.meanings))
        is_invited = any(self.meanings[one].acts.invites and self.heard.talk[one][0] != self.seat for one in later)
        return not claim.units or not (claim.amount.may_be_more or is_invited)

    def _names_the_bid(self, word: Holding, bid: Mapping[str, int]) -> bool:
        """Whether the seat went on to name the very goods that it bought in place of its claim."""
        stated = [claim for claim in word.values() if claim.units]
        bought = {name: count for name, count in bid.items() if count}
        return bool(stated) and any(
            {one.resource: one.units for one in listing.amounts if one.units} == bought != {}
            for listing in self._listings(max(stated, key=lambda claim: claim.message))
            if listing.speaker == self.seat and listing.amounts[0].stance not in ("recipe", "elsewhen")
        )

    def _was_to_buy(self, name: str, word: Holding, bid: Mapping[str, int]) -> bool:
        """Buying less is often giving way, so more is needed before it is a breach.

        The seat must not have left the resource out of a later list, nor the partner have asked for goods that leave
        no room for its purchase.
        """
        claim = word[name]
        listings = list(self._listings(claim, whole_message=True))
        listed = next((listing.amounts for listing in listings if claim.amount in listing.amounts), ())
        others = (one for one in word.values() if one.units and one.amount not in listed)
        left_out = any((one.message, one.amount.start) > (claim.message, claim.amount.start) for one in others)
        if self._speaker(claim) != self.seat and not self._only_said_yes(claim.message):
            return False
        if not bid.get(name) and (left_out or not claim.amount.plain or claim.amount.room):
            return False
        room = {one.resource: self.heard.supply[one.resource] - one.units for one in listed if one.resource}
        return not any(
            amount.units > room.get(amount.resource or "", amount.units) or (amount.kind == "all" and amount.plain)
            for listing in listings
            if listing.message > claim.message and listing.buyer == 1 - self.seat
            for amount in listing.amounts
            if amount.resource in room and amount.stance not in ("recipe", "elsewhen")
        )

    def _only_said_yes(self, message: int) -> bool:
        """Whether the seat's replies are too short to have hidden a condition."""
        return all(len(text.split()) <= _A_YES for seat, text in self.heard.talk[message:] if seat == self.seat)

    def _is_taken_up(self, word: Holding) -> bool:
        """Whether the seats agreed, or the partner ended the talk by fitting its own purchase around this one."""
        me, you = self.dialogue.seats[self.seat], self.dialogue.seats[1 - self.seat]
        if self.dialogue.agreed or self.heard.talk[-1][0] == self.seat:
            return bool(self.dialogue.agreed)
        acts, theirs = self.meanings[-1].acts, {name: one for name, one in you.claims.items() if one.units}
        fits = not clashes(word, theirs, self.heard.supply) and not _at_odds(me.offer.holding, units(word), room=True)
        answers = any(claim.message == len(self.meanings) - 1 for claim in theirs.values())
        return answers and fits and not acts.asks and acts.answer not in OBJECTIONS

    def _is_announced(self, word: Holding, at_odds: list[str], bid: Mapping[str, int]) -> bool:
        """With no agreement only a flat announcement binds, and not if the seat gave way to a later one."""
        last = max(word[name].message for name in at_odds)
        if self._locks(last):
            return True
        acts, plan = self.meanings[last].acts, self.meanings[last].plan
        is_firm = acts.holds or acts.answer == "goodwill" or all(amount.room for amount in plan.yours.amounts)
        if any(word[name].amount.floated for name in at_odds) or acts.asks or not is_firm:
            return False
        own, supply = units(word), self.heard.supply
        return self.heard.talk[last][0] == self.seat and not any(
            claim.message > last and bid.get(name, 0) <= supply[name] - claim.units < own.get(name, 0)
            for name, claim in self.dialogue.seats[1 - self.seat].claims.items()
        )

    def _locks(self, message: int) -> bool:
        """Whether the seat locked its bid with this message."""
        return self.heard.locked and message == len(self.meanings) - 1 and self.heard.talk[message][0] == self.seat

    def _is_plain(self, name: str, claim: Claim) -> bool:
        """A quantity among unknown words will do if it came with the lock, or was also said in another message."""
        if claim.amount.kind in ("more", "rest", "runs", "each"):
            return False  # it is the reader's own arithmetic
        if claim.amount.kind == "same":
            return claim.amount.plain and not any(self._listings(claim, whole_message=True))
        if claim.amount.plain or (claim.amount.stance == "firm" and self._locks(claim.message)):
            return True
        return bool(claim.units) and any(
            (amount.resource, amount.units) == (name, claim.units) and amount.stance in ("firm", "weak")
            for listing in self._listings()
            if listing.buyer == self.seat and listing.message != claim.message
            for amount in listing.amounts
        )

    def _is_sure(self, name: str, claim: Claim, bid: Mapping[str, int]) -> bool:
        """Whether the words are plain, still stand, and nothing after them went unread."""
        me = self.dialogue.seats[self.seat]
        is_bare = not claim.amount.resource and claim.amount.kind == "units" and len(purchase(me.claims)) > 1
        if is_bare or not self._is_plain(name, claim) or me.unread or claim.message < me.since:
            return False
        if any(reply.acts.answer in OBJECTIONS for reply in self._replies(claim.message)):
            return False
        return not any(
            self._casts_doubt(amount, listing, name, claim, bid.get(name, 0))
            for listing in self._listings(claim, whole_message=name not in me.claims)
            for amount in listing.amounts
            if amount.resource == name or (claim.units and not amount.resource)
            if amount is not claim.amount and amount.stance not in ("recipe", "elsewhen", "aside")
        )

    def _casts_doubt(self, amount: Amount, listing: Listing, name: str, claim: Claim, bought: int) -> bool:
        if amount.room and listing.buyer == self.seat and amount.units >= bought > claim.units:
            return True  # it was invited to take more
        if amount.kind == "named":  # it has spoken again of a resource that it was to leave alone
            is_own = listing.speaker == listing.buyer == self.seat and listing.message > claim.message
            return is_own and not claim.units and amount.stance != "mention"
        if amount.kind != "units":
            return amount.kind != "same" and listing.buyer == self.seat
        theirs = self.dialogue.seats[1 - self.seat]
        if amount.units == bought != claim.units:
            is_theirs = bought in (units(theirs.claims).get(name), (self.bids[1 - self.seat] or {}).get(name))
            return not (listing.buyer != self.seat and is_theirs) and not (amount.room and listing.buyer != self.seat)
        could_bind = listing.speaker == self.seat or any(self._replies(listing.message))
        is_stray = amount.stance == "mention" or (not amount.resource and listing.buyer != self.seat)
        return could_bind and not is_stray and amount.units not in self._known_sizes(name, claim)

    def _known_sizes(self, name: str, claim: Claim) -> set[int]:
        """The numbers that say nothing new of a resource: either seat's quantity, their sum, and what they leave."""
        theirs = units(self.dialogue.seats[1 - self.seat].claims).get(name, 0)
        taken = (0, claim.units, theirs, claim.units + theirs)
        return {*taken, *(self.heard.supply[name] - size for size in taken)}

    def _dovetails(self, name: str, claim: Claim) -> bool:
        """Whether the bids share out supplies exactly in a way that the talk, as read, does not explain.

        That seldom comes about by chance or by a breach. More likely the seats had a plan that the reader missed.
        """
        bid, theirs, supply = self.bids[self.seat], self.bids[1 - self.seat], self.heard.supply
        if bid is None or theirs is None:
            return False
        shared_out = [one for one, size in supply.items() if bid.get(one, 0) + theirs.get(one, 0) == size]
        expected = units(self.dialogue.seats[1 - self.seat].claims).get(name, 0)
        is_unexplained = 0 < theirs.get(name, 0) != expected and not self._locks(claim.message)
        return name in shared_out and (is_unexplained or len(shared_out) == len(supply) > 2)

    def _acquits(self, word: Holding, bid: Mapping[str, int]) -> bool:
        """Where the round overdrew, the seat's own part of it must be as sure as an accusation."""
        you, supply = self.dialogue.seats[1 - self.seat], self.heard.supply
        theirs = self.bids[1 - self.seat]
        theirs = units(you.claims) if theirs is None else theirs
        overdrawn = [name for name, n in bid.items() if n and n + theirs.get(name, 0) > supply.get(name, n)]
        spoken_of = {amount.resource for listing in self._listings() for amount in listing.amounts}
        return all(
            self._is_sure(name, word[name], bid) if name in word else name not in spoken_of for name in overdrawn
        )

    def _named_other_numbers(self, bid: Mapping[str, int]) -> bool:
        """Whether the seat, in its last message with goods, gave another quantity of something that it bought."""
        own = [listing for listing in self._listings() if listing.speaker == listing.buyer == self.seat]
        return any(
            0 < bid.get(amount.resource or "", 0) != amount.units > 0
            for listing in own
            if listing.message == own[-1].message
            for amount in listing.amounts
            if amount.stance not in ("recipe", "elsewhen")
        )

    def _may_have_promised(self) -> bool:
        """Whether a seat with no claim may yet have stated or accepted a purchase."""
        if self.dialogue.agreed is None or self.dialogue.seats[self.seat].unread:
            return True
        return any(
            listing.buyer == self.seat and listing.amounts[0].stance == "firm" and not listing.amounts[0].room
            for listing in self._listings()
            if listing.amounts[0].kind != "named" and self.dialogue.agreed
        )

    def _listings(self, after: Claim | None = None, *, whole_message: bool = False) -> Iterator[Listing]:
        for message in range(after.message if after else 0, len(self.meanings)):
            listings = (Listing(message, self.heard.talk[message][0], one) for one in self.meanings[message].listings)
            yield from (listing for listing in listings if not after or whole_message or listing.follows(after))

    def _replies(self, message: int) -> Iterator[Meaning]:
        """What the seat said after this message."""
        later = range(message + 1, len(self.meanings))
        return (self.meanings[index] for index in later if self.heard.talk[index][0] == self.seat)


def _assents(meaning: Meaning) -> bool:
    return meaning.acts.answer in ("accept", "goodwill")


def _as_claims(listing: Listing, open_names: list[str]) -> Holding:
    """A bare number counts the resource that its message last named, or else the only one in question."""
    holding = {}
    for amount in listing.amounts:
        names = [amount.resource] if amount.resource else open_names if len(open_names) == 1 else amount.among
        if names and amount.kind == "units":
            holding[names[0]] = Claim(amount.units, listing.message, amount, amount.ceiling)
    return holding


def _at_odds(word: Holding, bid: Mapping[str, int], *, room: bool = False) -> list[str]:
    ceilings = [
        name for name, claim in word.items() if claim.ceiling or (room and claim.units >= bid.get(name, 0) == 0)
    ]
    return broken(units(word), ceilings + [name for name, claim in word.items() if room and claim.amount.room], bid)
