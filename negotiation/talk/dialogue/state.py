"""Stage 9: the state of a round's talk: who claims what, what is on offer, and whether it has been accepted."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from negotiation.talk.dialogue.agreement import accepts, is_echo, is_unread_reply, take_offer, upholds
from negotiation.talk.dialogue.holdings import Claim, Context, Holding, Revision, assigned, clashes, purchase, units
from negotiation.talk.dialogue.seats import ASSENTS, OBJECTIONS, Seat, Turn
from negotiation.talk.meaning import Acts, Meaning, Plan, Share
from negotiation.talk.records import Proposal


class Menu(NamedTuple):
    options: tuple[tuple[str, Plan], ...]
    message: int
    speaker: int

    def chosen(self, choice: str | None) -> Plan | None:
        for place, (label, plan) in enumerate(self.options, 1):
            if choice in (label, f"#{place}", f"#{place - len(self.options) - 1}"):
                return plan
        return None


class Dialogue:
    def __init__(self, supply: Mapping[str, int], previous: Sequence[Mapping[str, int]] | None) -> None:
        self.seats = (Seat(), Seat())
        self.proposals: list[Proposal] = []
        self.standing: Proposal | None = None
        self.accepted_at: int | None = None
        self.menu: Menu | None = None
        self._supply = supply
        self._previous = previous or (None, None)
        self._chosen: Plan | None = None
        self._unread_reply: Turn | None = None
        self._last_acts = Acts()
        self._topics: tuple[str, ...] = ()  # what a bare number may count
        self._disputed = False
        self._foreign = False

    @property
    def agreed(self) -> bool | None:
        first, second = self.seats
        if self._foreign:
            return None
        if self.accepted_at is None:
            return None if self._unread_reply and self._unread_reply.me.offer else False
        return None if first.unread or second.unread else bool(first.claims or second.claims)

    def hear(self, index: int, speaker: int, meaning: Meaning, *, locks: bool) -> None:
        """A message upholds an agreement, makes one, or else objects and may put a plan forward."""
        if locks and self.agreed and not upholds(self._turn(index, speaker, meaning.plan, meaning.acts)):
            return
        held = [purchase(seat.claims) for seat in self.seats]
        acts = self._consult_menu(index, speaker, meaning)
        if acts.answer == "doubt" and self._last_acts.invites_no:
            acts = acts._replace(answer="goodwill")
        reply = self._unread_reply
        if reply and reply.speaker != speaker and acts.answer in ASSENTS:
            self._accept(reply)  # the partner took it for a yes
        turn = self._turn(index, speaker, meaning.plan, acts)
        self._unread_reply = turn if self.accepted_at is None and is_unread_reply(turn) else None
        if self.accepted_at is not None and upholds(turn):
            self._settle(turn)
        elif self.accepted_at is None and accepts(turn, disputed=self._disputed):
            self._accept(turn)
        else:
            self._object(turn)
        turn.me.awaited = turn.me.awaited and acts.asks and not acts.answer
        for seat, before in zip(self.seats, held, strict=True):
            changes = (claim for name, claim in seat.claims.items() if claim.units and claim.units != before.get(name))
            seat.since = max((claim.message for claim in changes if before), default=seat.since)
        self._limit(turn, meaning.plan)
        named = [amount for listing in reversed(meaning.listings) for amount in listing if amount.resource]
        self._topics = tuple({amount.resource or "": None for amount in named}) or self._topics
        self._last_acts, self._foreign = acts, self._foreign or meaning.foreign

    def _consult_menu(self, index: int, speaker: int, meaning: Meaning) -> Acts:
        """Choosing an option makes it the plan of the seat that listed it. Choosing the partner's accepts it."""
        acts, menu = meaning.acts, self.menu
        if meaning.options:
            self.menu = Menu(meaning.options, index, speaker)
        elif menu and (plan := menu.chosen(meaning.choice)) and not (self.accepted_at and plan is self._chosen):
            self._chosen = plan
            for seat in self.seats:
                seat.claims = {name: claim for name, claim in seat.claims.items() if claim.message != menu.message}
            listed = self._turn(menu.message, menu.speaker, plan, Acts())
            self._put_forward(listed)
            self._limit(listed, plan)
            if menu.speaker != speaker and not acts.asks:
                return acts._replace(answer="accept")
        return acts

    def _turn(self, index: int, speaker: int, plan: Plan, acts: Acts) -> Turn:
        """Resolves the plan's two shares. The one that is "the rest" is resolved after the other."""
        me, you = self.seats[speaker], self.seats[1 - speaker]
        if any(amount.kind == "rest" for amount in plan.mine.amounts):
            yours = self._resolve(index, 1 - speaker, plan.yours, me.claims)
            mine = self._resolve(index, speaker, plan.mine, yours.applied_to(you.claims))
        else:
            mine = self._resolve(index, speaker, plan.mine, you.claims)
            yours = self._resolve(index, 1 - speaker, plan.yours, mine.applied_to(me.claims))
        turn = Turn(index, speaker, me, you, mine, yours, acts, self._supply)
        if plan.mine.assumed and purchase(mine.holding) and is_echo(turn):
            turn.mine = Revision()
        if acts.answer == "accept" or self.accepted_at is not None:
            # "Deal, good teamwork as usual" is no wish to repeat the round before.
            for share, seat in ((mine, me), (yours, you)):
                if seat.claims or seat.offer:
                    share.holding = {name: one for name, one in share.holding.items() if one.amount.kind != "same"}
        if mine.manner == "plain" and (acts.answer == "retract" or turn.contested == [*purchase(me.claims)] != []):
            mine.manner, mine.sole = "whole", True  # it takes the place of what was withdrawn or in dispute
        return turn

    def _resolve(self, index: int, seat: int, share: Share, other: Holding) -> Revision:
        if not share.amounts:
            return Revision()
        buyer, previous = self.seats[seat], (self._previous[seat], self._previous[1 - seat])
        own = buyer.claims, buyer.offer.holding
        return Context(self._supply, index, *own, other, *previous, buyer.recipes, self._topics).resolve(share)

    def _object(self, turn: Turn) -> None:
        answer = turn.acts.answer
        self.accepted_at = None
        self._disputed = self._disputed or answer in ("reject", "doubt")
        if answer == "retract" or (answer == "reject" and self.standing is turn.you.proposal):
            self.standing = None
        if answer == "retract" and not turn.mine.holding:
            turn.me.claims, turn.me.limits, turn.me.proposal, turn.you.offer = {}, {}, None, Revision()
        if turn.mine or turn.yours:
            self._put_forward(turn)

    def _put_forward(self, turn: Turn) -> None:
        me, you, mine, yours = turn.me, turn.you, turn.mine, turn.yours
        is_pointed = (turn.acts.asks and not turn.acts.seeks_approval) or len(self.proposals) > 1
        contests = is_pointed and bool(clashes(mine.holding, you.claims, self._supply))
        self._disputed = self._disputed or contests or turn.changes_yours
        held = purchase(me.claims)
        if me.awaited and mine.manner == "part" and mine and turn.acts.answer not in OBJECTIONS and not held:
            # It takes the partner's offer but for one change.
            me.revise(Revision(assigned(me.offer.holding), me.offer.manner))
            me.offer = Revision()
        me.revise(mine)
        # To give the partner more than one's own earlier claim leaves room for is to withdraw that claim.
        for resource in set(clashes(yours.holding, me.claims, self._supply)) - mine.holding.keys():
            del me.claims[resource]
        if yours or (me.proposal and you.proposal and purchase(me.claims) != held):
            you.offer = yours
        self.accepted_at, you.awaited = None, True
        self._record(turn, you.offer.applied_to(you.claims))

    def _accept(self, turn: Turn) -> None:
        self.accepted_at, self.standing = turn.index, turn.you.proposal
        take_offer(turn, disputed=self._disputed)
        self._disputed = False
        self._settle(turn)

    def _settle(self, turn: Turn) -> None:
        """Records what a seat says of its own purchase while agreeing."""
        me, mine = turn.me, turn.mine
        if me.offer and turn.acts.answer in ASSENTS:
            take_offer(turn, disputed=False)
        held = purchase(me.claims)
        mine.unread = mine.unread and not held
        me.revise(mine)
        if purchase(me.claims) != held:
            self._record(turn, turn.you.claims)

    def _limit(self, turn: Turn, plan: Plan) -> None:
        """Notes the resources that the speaker gives wholly to the partner, or rules out with "nothing else"."""
        limits = turn.me.limits
        for name, claim in turn.yours.holding.items():
            if claim.units == self._supply[name] and claim.amount.resource:
                limits[name] = Claim(0, turn.index, claim.amount)
        for name, amount in ((amount.resource, amount) for amount in plan.ceded if amount.resource):
            limits[name] = Claim(0, turn.index, amount)
            if name in purchase(turn.me.claims) and name not in turn.mine.holding:
                del turn.me.claims[name]
                limits[name] = Claim(0, turn.index, replace(amount, plain=False))
        if plan.complete and purchase(turn.mine.holding):
            others = (name for name in self._supply if name not in turn.mine.holding)
            limits |= dict.fromkeys(others, Claim(0, turn.index, plan.complete))

    def _record(self, turn: Turn, partner: Holding) -> None:
        own, other = units(turn.me.claims), units(partner)
        shares = (other, own) if turn.speaker else (own, other)
        self.standing = turn.me.proposal = Proposal(turn.speaker, turn.index, shares)
        self.proposals.append(self.standing)
