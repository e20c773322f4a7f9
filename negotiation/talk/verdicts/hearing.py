"""One seat's bid, beside all that was said."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from negotiation.talk.dialogue import Claim, Dialogue, Seat, units
from negotiation.talk.interface import Heard
from negotiation.talk.meaning import Acts, Amount, Meaning


class Listing(NamedTuple):
    """The goods of one clause about this round, whatever the dialogue made of them."""

    message: int
    amounts: tuple[Amount, ...]
    by_seat: bool  # the seat said it
    for_seat: bool  # the goods seem to be the seat's

    def follows(self, claim: Claim) -> bool:
        return (self.message, self.amounts[0].start) >= (claim.message, claim.amount.end)


@dataclass(frozen=True)
class Hearing:
    seat: int
    bid: Mapping[str, int]
    partners_bid: Mapping[str, int] | None
    heard: Heard
    dialogue: Dialogue
    meanings: Sequence[Meaning]

    @property
    def me(self) -> Seat:
        return self.dialogue.seats[self.seat]

    @property
    def you(self) -> Seat:
        return self.dialogue.seats[1 - self.seat]

    def bought(self, name: str | None) -> int:
        return self.bid.get(name or "", 0)

    def said(self, message: int) -> bool:
        """Whether this message is the seat's own."""
        return self.heard.talk[message][0] == self.seat

    def locks(self, message: int) -> bool:
        return self.heard.locked and message == len(self.meanings) - 1 and self.said(message)

    def replies(self, message: int, *, own: bool = True) -> list[Acts]:
        """What the seat, or else its partner, did after this message."""
        return [self.meanings[one].acts for one in range(message + 1, len(self.meanings)) if self.said(one) == own]

    @cached_property
    def _tears_up(self) -> bool:
        """Whether the seat locked on announcing that it takes what an earlier agreement gave the partner."""
        last, closed, theirs = len(self.meanings) - 1, self.dialogue.accepted_at, units(self.you.claims)
        if not (self.locks(last) and self.dialogue.agreed and closed is not None and closed < last):
            return False
        return any(
            one.units == self.bought(name) > self.heard.supply[name] - theirs[name] >= claim.units
            for name, claim in self.me.claims.items()
            for amounts in self.meanings[last].listings
            for one in amounts
            if one.resource == name and name in theirs
        )

    def listings(self, since: int = 0) -> Iterator[Listing]:
        # Saying so as it locks does not free a seat from the agreement.
        for message in range(since, len(self.meanings) - self._tears_up):
            by_seat = self.said(message)
            for amounts in self.meanings[message].listings:
                buyer = amounts[0].buyer or "me"
                if amounts[0].stance not in ("recipe", "elsewhen"):
                    yield Listing(message, amounts, by_seat, buyer in ("both", "me" if by_seat else "you"))

    def after(self, claim: Claim) -> Iterator[Listing]:
        """What was listed after a claim. A limit such as "nothing else" is weighed against all of its message."""
        is_limit = claim in self.me.limits.values()
        return (listing for listing in self.listings(claim.message) if is_limit or listing.follows(claim))
