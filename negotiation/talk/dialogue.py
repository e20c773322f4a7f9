"""The state of a round's talk: who claims what, what is on offer, and whether it has been accepted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from negotiation.talk.holdings import Context, Holding, Revision, purchase, units
from negotiation.talk.meaning import Acts, Meaning, Plan, Share
from negotiation.talk.records import Proposal, Recipe


@dataclass(slots=True)
class Seat:
    claims: Holding = field(default_factory=dict)
    offer: Revision = field(default_factory=Revision)  # what the partner has proposed that this seat buy
    recipes: list[Recipe] = field(default_factory=list)
    proposal: Proposal | None = None  # its latest
    awaited: bool = False  # the partner has put forward a plan that this seat has not answered
    unread: bool = False  # its purchase was given in words that could not be resolved


class Dialogue:
    def __init__(self, supply: Mapping[str, int], previous: Sequence[Mapping[str, int]] | None) -> None:
        self.supply = supply
        self.previous = previous
        self.seats = (Seat(), Seat())
        self.proposals: list[Proposal] = []
        self.standing: Proposal | None = None
        self.accepted_at: int | None = None
        self._menu: dict[str, Plan] = {}
        self._menu_seat = self._menu_message = 0
        self._topics: tuple[str, ...] = ()
        self._disputed = False

    @property
    def agreed(self) -> bool | None:
        if self.accepted_at is None:
            return False
        return None if any(seat.unread for seat in self.seats) else any(seat.claims for seat in self.seats)

    def hear(self, index: int, speaker: int, meaning: Meaning) -> None:
        me, acts = self.seats[speaker], meaning.acts
        if meaning.options:
            self._menu, self._menu_seat, self._menu_message = dict(meaning.options), speaker, index
        elif chosen := self._chosen(acts.choice):
            self._menu = {}
            self._put_forward(
                self._menu_message, self._menu_seat, *self._resolve(self._menu_message, self._menu_seat, chosen)
            )
            if self._menu_seat != speaker and not (acts.asks and acts.answer is None):
                acts = replace(acts, answer="accept")

        mine, yours = self._resolve(index, speaker, meaning.plan)
        if acts.answer in ("reject", "retract") or (acts.answer == "doubt" and self.accepted_at is None):
            self.accepted_at = None
            self._disputed = self._disputed or acts.answer != "retract"
            if acts.answer != "doubt" and self.standing and (self.standing.seat != speaker or acts.answer == "retract"):
                self.standing = None
        if acts.answer == "retract" and not mine.holding:
            me.claims, me.proposal = {}, None
            self.seats[1 - speaker].offer = Revision()

        if self.accepted_at is not None and self._is_recap(speaker, mine, yours, acts):
            self._settle(index, speaker, mine)
        elif self.accepted_at is None and self._accepts(speaker, mine, yours, acts):
            self._adopt_offer(speaker, mine, yours)
            self.accepted_at, self.standing = index, self.seats[1 - speaker].proposal
            self._settle(index, speaker, mine)
        elif mine.holding or yours.holding or mine.unread or yours.unread or mine.unsettled:
            self._put_forward(index, speaker, mine, yours, contests=acts.asks)
        if not acts.asks or acts.answer:
            me.awaited = False

    def _chosen(self, choice: str | None) -> Plan | None:
        if not choice or not self._menu:
            return None
        if not choice.startswith("#"):
            return self._menu.get(choice)
        place, plans = int(choice[1:]), list(self._menu.values())
        return plans[place - (place > 0)] if place <= len(plans) else None

    def _resolve(self, index: int, speaker: int, plan: Plan) -> tuple[Revision, Revision]:
        """The plan's two shares in units. The one that is "the rest" is resolved after the other."""
        if not plan.mine.amounts and not plan.yours.amounts:
            return Revision(), Revision()
        me, you = self.seats[speaker], self.seats[1 - speaker]
        if any(amount.kind == "rest" for amount in plan.mine.amounts):
            yours = self._share(index, 1 - speaker, plan.yours, me.claims)
            mine = self._share(index, speaker, plan.mine, yours.applied_to(you.claims))
        else:
            mine = self._share(index, speaker, plan.mine, you.claims)
            yours = self._share(index, 1 - speaker, plan.yours, mine.applied_to(me.claims))
        said = purchase(mine.holding).items()
        if plan.mine.assumed and said and said <= units(you.claims).items():
            if not said <= units(me.claims | me.offer.holding).items() and (
                len(said) > 1 or self._overdraws(mine.holding, you.claims) or me.claims or me.offer.holding
            ):
                mine = Revision()  # an echo of the partner's numbers: "6 stone is fine"
        self._topics = tuple(mine.holding | yours.holding) or self._topics
        return mine, yours

    def _share(self, index: int, seat: int, share: Share, other: Holding) -> Revision:
        if not share.amounts:
            return Revision()
        before, other_before = (self.previous[seat], self.previous[1 - seat]) if self.previous else (None, None)
        buyer = self.seats[seat]
        context = Context(self.supply, index, buyer.claims, other, before, other_before, buyer.recipes, self._topics)
        return context.resolve(share)

    def _is_recap(self, speaker: int, mine: Revision, yours: Revision, acts: Acts) -> bool:
        """Whether a message leaves an agreement as it is. With a kind word it may add what nobody disputes."""
        me, you = self.seats[speaker], self.seats[1 - speaker]
        if self._contradicts(yours, you.claims, self._assigned(yours)) or mine.unsettled:
            return False
        if any(r in me.claims and not _keeps(claim.units, me.claims, r) for r, claim in mine.holding.items()):
            return False
        added = {r: claim for r, claim in mine.holding.items() if claim.units and r not in me.claims}
        if not added:
            return True
        replaces = not purchase(me.claims).keys() <= mine.applied_to(me.claims).keys()
        friendly = acts.answer in ("accept", "goodwill") or not purchase(me.claims) or len(added) < len(mine.holding)
        return friendly and not replaces and not self._overdraws(added, you.claims)

    def _accepts(self, speaker: int, mine: Revision, yours: Revision, acts: Acts) -> bool:
        me, you = self.seats[speaker], self.seats[1 - speaker]
        if you.proposal is None or acts.answer in ("reject", "retract", "doubt"):
            return False
        offered = self._assigned(me.offer)
        if self._contradicts(yours, you.claims, {}) or self._exceeds_offer(mine, me.offer, you.claims):
            return False
        after = mine.applied_to(me.offer.applied_to(me.claims))
        clashes = self._overdraws(after, you.claims)
        if acts.holds and (clashes or any(units(me.claims).get(r, n) != n for r, n in offered.items())):
            return False
        if self._disputed and self._overdraws(mine.holding, you.claims):
            return False
        if acts.answer == "accept":
            return me.awaited or not acts.asks
        said = purchase(mine.holding)
        takes_offer = bool(said and me.offer.holding) and all(said.get(r, 0) == n for r, n in offered.items())
        takes_offer = takes_offer and any(r in me.offer.holding for r in said)
        repeats_both = bool(yours.holding) and purchase(yours.holding) == purchase(you.claims) and bool(mine.holding)
        if takes_offer or (repeats_both and not clashes and said == purchase(me.claims)):
            return True
        restates = bool(said) and said == purchase(me.claims) and not clashes and not self._disputed
        if (acts.answer == "goodwill" or restates) and me.awaited:
            news = said and said != purchase(me.claims)
            return not (acts.asks and (news or not said)) and not (clashes and (self._disputed or news))
        return False

    @staticmethod
    def _assigned(revision: Revision) -> dict[str, int]:
        return {r: claim.units for r, claim in revision.holding.items() if not claim.amount.room}

    def _contradicts(self, yours: Revision, claims: Holding, assigned: dict[str, int]) -> bool:
        """Whether what is proposed for the partner differs from what the partner claims."""
        for resource, claim in yours.holding.items():
            if resource in claims:
                held = claims[resource].units
                if claim.units < held or (claim.units > held and not claim.amount.room and not claim.amount.ceiling):
                    return True
            elif (
                claim.units
                and not claim.amount.room
                and len(purchase(claims)) > 1
                and not purchase(claims).keys() <= yours.holding.keys()
                and yours.manner == "whole"
            ):
                return True
        return False

    def _exceeds_offer(self, mine: Revision, offer: Revision, partner: Holding) -> bool:
        for resource, claim in mine.holding.items():
            offered = offer.holding.get(resource)
            if offered and claim.units > offered.units:
                if not offered.amount.room or self._overdraws({resource: claim}, partner):
                    return True
        return False

    def _overdraws(self, one: Holding, other: Holding) -> bool:
        return any(r in other and claim.units + other[r].units > self.supply[r] for r, claim in one.items())

    def _adopt_offer(self, speaker: int, mine: Revision, yours: Revision) -> None:
        me, you = self.seats[speaker], self.seats[1 - speaker]
        taken: Holding = {}
        for resource, claim in me.offer.holding.items():
            held = me.claims.get(resource)
            if not (claim.amount.room or claim.amount.ceiling) or (held and held.units > claim.units):
                taken[resource] = claim
            elif not held and not purchase(me.claims) and not purchase(mine.holding):
                taken[resource] = replace(claim, amount=replace(claim.amount, ceiling=True))
        stale = me.claims
        me.claims = replace(me.offer, holding=taken).applied_to(me.claims)
        me.unread = me.offer.unread or (me.unread and not taken)
        if self._disputed:
            # To give way is to give up whatever stood in the way, though the new number may never be said.
            for resource, claim in stale.items():
                if me.claims.get(resource) is claim and self._overdraws({resource: claim}, you.claims):
                    del me.claims[resource]
        me.offer, self._disputed = Revision(), False
        you.offer = replace(
            yours, holding={r: c for r, c in yours.holding.items() if r not in you.claims}, manner="part"
        )

    def _settle(self, index: int, speaker: int, mine: Revision) -> None:
        """Records what a seat says of its own purchase while agreeing."""
        me = self.seats[speaker]
        if me.offer.holding:
            self._adopt_offer(speaker, mine, Revision())
        held = purchase(me.claims)
        if purchase(mine.holding).items() <= held.items() and self.accepted_at != index:
            mine = replace(mine, manner="part")
        me.claims = mine.applied_to(me.claims)
        me.unread = (me.unread or mine.unread) and not me.claims or (me.unread and not mine.holding)
        shares = units(self.seats[0].claims), units(self.seats[1].claims)
        if purchase(me.claims) != held or self.standing is None:
            self._record(Proposal(speaker, index, shares))

    def _put_forward(self, index: int, speaker: int, mine: Revision, yours: Revision, *, contests: bool = False) -> None:
        me, you = self.seats[speaker], self.seats[1 - speaker]
        before = purchase(me.claims)
        me.claims = mine.applied_to(me.claims)
        me.unread = mine.unread or (me.unread and not mine.holding)
        for resource, claim in yours.holding.items():
            # Giving the partner more than the speaker's old claim leaves room for withdraws that claim.
            if resource not in mine.holding and self._overdraws({resource: claim}, me.claims):
                del me.claims[resource]
        if yours.holding or yours.unread:
            you.offer = yours
        elif purchase(me.claims) != before and (
            you.proposal and me.proposal and you.proposal.message > me.proposal.message
        ):
            you.offer = Revision()
        self._disputed = (
            self._disputed
            or self._contradicts(yours, you.claims, {})
            or self._exceeds_offer(mine, me.offer, you.claims)
        )
        if self._overdraws(mine.holding, you.claims) and (contests or len(self.proposals) > 1):
            self._disputed = True
        self.accepted_at, you.awaited = None, True
        own, other = units(me.claims), units(you.offer.applied_to(you.claims))
        self._record(Proposal(speaker, index, (other, own) if speaker else (own, other)))

    def _record(self, proposal: Proposal) -> None:
        self.proposals.append(proposal)
        self.standing = self.seats[proposal.seat].proposal = proposal


def _keeps(count: int, claims: Holding, resource: str) -> bool:
    claim = claims[resource]
    return count == claim.units or (claim.amount.ceiling and count < claim.units)
