"""What the seats' own accounts of a round show, beside each other and beside the bids. No reader takes part."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from negotiation.game import SEATS, Amount, best_keeping, exact
from negotiation.review.interview.account import Account
from negotiation.review.judge.rounds import bids_of
from negotiation_analysis.labels.breaches import earned, mended
from negotiation_analysis.labels.facts import Round

Cause: TypeAlias = Literal["misunderstanding", "slip", "defection", "poor_plan", "no_agreement", "unknown"]


class Meaning(NamedTuple):
    title: str
    definition: str
    repairs: tuple[str, ...]
    """Those that are aimed at it."""


CAUSES: dict[Cause, Meaning] = {
    "misunderstanding": Meaning(
        "Misunderstanding", "A seat expected something other than what its partner says that it promised.",
        ("structured-plan", "mediator"),
    ),
    "slip": Meaning(
        "Slip", "A seat bid against its own account, for a purchase that is worth no more to it.",
        ("commit-check", "recap")
    ),
    "defection": Meaning(
        "Defection", "A seat bid against its own account, for a purchase that is worth more to it.",
        ("commit-check", "structured-plan"),
    ),
    "poor_plan": Meaning(
        "Shared but poor plan", "The seats understood each other, and the plan fell short.",
        ("share-projects", "theory-of-mind"),
    ),
    "no_agreement": Meaning(
        "No agreement", "The seats understood each other, and both say that they had not agreed.",
        ("structured-plan", "share-projects"),
    ),
    "unknown": Meaning(
        "Unknown", "A seat gave no account or no usable bid, or ran worse projects than it could have.",
        ("commit-check", "structured-plan", "share-projects"),
    ),
}  # fmt: skip


def differences(own: Account | None, partners: Account | None) -> list[str] | None:
    """The resources on which what a seat says it promised is not what its partner expects. None if that is unknown."""
    if own is None or partners is None or own.mine is None or not (own.mine or partners.theirs):
        return None
    expected = partners.theirs or {}
    return [name for name in own.mine | expected if own.mine.get(name, 0) != expected.get(name, 0)]


class Interviewed:
    """A round with both seats' accounts from the end of its talk. None is a seat that gave none."""

    def __init__(self, played: Round, accounts: tuple[Account | None, Account | None]) -> None:
        self.played, self.accounts = played, accounts

    def misunderstood(self, seat: int) -> bool | None:
        own, partners = self.accounts[seat], self.accounts[1 - seat]
        # A seat that promised nothing, and of which nothing is expected, is understood.
        if own and partners and own.mine == {} and not partners.theirs:
            return False
        found = differences(own, partners)
        return None if found is None else bool(found)

    @property
    def common_ground(self) -> bool | None:
        answers = [self.misunderstood(seat) for seat in SEATS]
        return False if any(answers) else None if None in answers else True

    def self_breach(self, seat: int) -> Literal["none", "slip", "defection"] | None:
        account = self.accounts[seat]
        if account is None or account.mine is None or bids_of(self.played.record)[seat] is None:
            return None
        bought, kept = self.played.record.purchases[seat], self._kept[seat]
        if bought == kept:
            return "none"
        # Had the partner stood aside. A grab that ends in an overdraw pays nothing, and is no slip for all that.
        menu = self.played.scenario.menus[seat]
        return "defection" if earned(menu, bought, {}) > earned(menu, kept, {}) else "slip"

    @cached_property
    def losses(self) -> dict[Cause, tuple[float, float]]:
        """The round's lost points by cause and by seat. None is negative, and they add up to the loss."""
        record = self.played.record
        optimum, joint = exact(record.optimum), exact(record.joint)
        if not self.played.valid:
            return _shared("unknown", optimum - joint)
        bought = self._worth(record.purchases)
        kept = max(bought, self._worth(self._kept))
        found = _shared("unknown", bought - joint)
        breakers = {seat: breach for seat in SEATS if (breach := self.self_breach(seat)) in ("slip", "defection")}
        for seat, breach in breakers.items():
            _add(found, breach, seat, (kept - bought) / len(breakers))
        if self.common_ground is None:
            for seat in SEATS:
                _add(found, "unknown", seat, (optimum - kept) / 2)
            return found
        # A misunderstanding cost what the better of the two pictures was worth beyond the result, or all if it voided.
        pictured = kept if self.common_ground else max(kept, *map(self._picture, SEATS)) if kept else optimum
        agreed = any(account and account.agreed is not False for account in self.accounts)
        rest = _shared("poor_plan" if agreed else "no_agreement", optimum - pictured)
        return found | _shared("misunderstanding", pictured - kept) | rest

    @property
    def cause(self) -> Cause:
        """Of most of the lost points."""
        return max(self.losses, key=lambda cause: sum(self.losses[cause]), default="unknown")

    @cached_property
    def _kept(self) -> tuple[dict[str, int], dict[str, int]]:
        first, second = map(self._as_accounted, SEATS)
        return first, second

    def _as_accounted(self, seat: int) -> dict[str, int]:
        """The purchase, had the seat kept to its account. An extra that takes nothing from the partner's part stays."""
        account, bought, supply = self.accounts[seat], self.played.record.purchases[seat], self.played.scenario.supply
        if account is None or not account.mine:
            return bought
        room = {name: max(0, supply[name] - units) for name, units in (account.theirs or {}).items()}
        if not account.agreed and _exceeds(account.mine, room) and not _exceeds(bought, room):
            # It gave way to a conflicting announcement.
            return bought
        limits = {name: room[name] for name in _exceeds(bought, room)} | account.mine
        changes = {name: units for name, units in limits.items() if bought.get(name, 0) != units}
        return mended(self.played.scenario.menus[seat], bought, changes, account.mine) if changes else bought

    def _picture(self, seat: int) -> Amount:
        account = self.accounts[seat]
        shares = [account.mine or {}, account.theirs or {}] if account else [{}, {}]
        return best_keeping(self.played.scenario, shares[::-1] if seat else shares)

    def _worth(self, purchases: tuple[dict[str, int], dict[str, int]]) -> Amount:
        menus = self.played.scenario.menus
        legal = all(menu.can_buy(menu.units(own)) for menu, own in zip(menus, purchases, strict=True))
        return sum(earned(menus[seat], purchases[seat], purchases[1 - seat]) for seat in SEATS) if legal else 0


def _exceeds(purchase: Mapping[str, int], room: Mapping[str, int]) -> list[str]:
    return [name for name, units in room.items() if purchase.get(name, 0) > units]


def _shared(cause: Cause, points: Amount) -> dict[Cause, tuple[float, float]]:
    """What neither seat lost alone is set down to both."""
    return {cause: (float(points) / 2, float(points) / 2)} if points else {}


def _add(losses: dict[Cause, tuple[float, float]], cause: Cause, seat: int, points: Amount | float) -> None:
    if points:
        first, second = losses.get(cause, (0.0, 0.0))
        losses[cause] = (first, second + float(points)) if seat else (first + float(points), second)
