"""Stage 11: the state of a round's talk: who claims what, what is on offer, and whether it has been accepted."""

from collections.abc import Mapping, Sequence

from negotiation.talk.dialogue.agreement import (
    accepts,
    amends_offer,
    completes_partner,
    is_alarmed,
    is_unclear,
    takes_as_agreed,
    upholds,
)
from negotiation.talk.dialogue.holdings import Context, Holding, Revision, assigned, clashes, purchase, units
from negotiation.talk.dialogue.menus import Menu
from negotiation.talk.dialogue.offers import take_offer
from negotiation.talk.dialogue.screening import screen
from negotiation.talk.dialogue.seats import OBJECTIONS, Seat, Turn
from negotiation.talk.meaning import Acts, Meaning, Plan, Share
from negotiation.talk.records import Proposal


class Dialogue:
    def __init__(self, supply: Mapping[str, int], previous: Sequence[Mapping[str, int]] | None) -> None:
        self.seats = (Seat(), Seat())
        self.proposals: list[Proposal] = []
        self.standing: Proposal | None = None
        self.accepted_at: int | None = None
        self.menu: Menu | None = None
        self._supply = supply
        self._previous = previous
        self._chosen: Plan | None = None
        self._last_turn: Turn | None = None
        self._first_plans: dict[int, tuple[int, Plan]] = {}  # by seat, with the message that it was in
        self._topics: tuple[str, ...] = ()
        self._disputed = False
        self._unclear = False
        self._alarmed = False  # the claims overdraw, and a seat has shown that it knows

    @property
    def agreed(self) -> bool | None:
        if self.accepted_at is None:
            return None if self._unclear else False
        first, second = self.seats
        # Seats do agree to overdraw. But if they have haggled, and the two numbers were never said in one plan, the
        # reader has more likely missed a change.
        is_suspect = len(self.proposals) > 2 and any(
            min(first.claims[name].message, second.claims[name].message) < self.proposals[-1].message
            for name in clashes(first.claims, second.claims, self._supply)
        )
        is_suspect = is_suspect or self._alarmed
        return None if first.unread or second.unread or is_suspect else bool(first.claims or second.claims)

    def hear(self, index: int, speaker: int, meaning: Meaning) -> None:
        """A message upholds an agreement, makes one, or else objects and may put a plan forward."""
        acts = self._consult_menu(index, speaker, meaning) if self.menu or meaning.options else meaning.acts
        if acts.says_only_no and self._last_turn and self._last_turn.acts.invites_no:
            acts = acts._replace(answer="goodwill", alarmed=False)
        if acts.reverts and not meaning.plan.mine.amounts:
            acts = self._revert(speaker, acts)
        if meaning.plan.mine.amounts:
            self._first_plans.setdefault(speaker, (index, meaning.plan))
        turn = self._turn(index, speaker, meaning.plan, acts)
        moves_on = turn.mine or turn.yours or acts.answer in OBJECTIONS
        self._unclear = is_unclear(turn) or (self._unclear and not moves_on)
        if self.accepted_at is None and self._last_turn and takes_as_agreed(turn, self._last_turn):
            self._concede(self._last_turn)
            turn = self._turn(index, speaker, meaning.plan, acts)
        self._last_turn = turn
        if completes_partner(turn, agreed=self.accepted_at is not None):
            turn.you.claims = turn.yours.holding | turn.you.claims
        if self.accepted_at is not None and upholds(turn):
            self._settle(turn)
        elif self.accepted_at is None and accepts(turn, disputed=self._disputed):
            self.accepted_at, self.standing = index, turn.you.proposal
            self._take_offer(turn)
            self._settle(turn)
            if acts.seeks_approval and self.standing is turn.me.proposal:  # "Fine. I'll add 8 wood. Deal?"
                self.accepted_at, turn.you.awaited = None, True
        else:
            self._object(turn)
            if turn.mine or turn.yours:
                self._put_forward(turn)
            elif turn.me.proposal and (acts.asks or acts.holds) and turn.you.offer:  # it presses its earlier offer
                turn.you.awaited = True
        self._alarmed = is_alarmed(turn, already=self._alarmed)
        turn.me.objected, turn.me.insisted = acts.answer in OBJECTIONS, acts.holds or acts.threatens
        turn.me.awaited = turn.me.awaited and acts.asks and not acts.answer
        self._topics = meaning.topics or self._topics

    def _consult_menu(self, index: int, speaker: int, meaning: Meaning) -> Acts:
        """Choosing an option makes it the plan of the seat that listed it. Choosing the partner's accepts it."""
        acts, menu = meaning.acts, self.menu
        if meaning.options:
            self.menu = Menu(meaning.options, index, speaker)
        elif menu and (plan := menu.chosen(meaning, speaker)):
            if self.accepted_at is not None and plan is self._chosen:
                return acts
            self._chosen, self._last_turn = plan, None
            for seat in self.seats:
                seat.claims = {name: claim for name, claim in seat.claims.items() if claim.message != menu.message}
            self._put_forward(self._turn(menu.message, menu.speaker, plan, Acts()))
            if menu.speaker != speaker and (acts.answer == "accept" or not acts.asks):
                return acts._replace(answer="accept")
        return acts

    def _revert(self, speaker: int, acts: Acts) -> Acts:
        """Puts a seat's first plan back on the table. Going back to the partner's accepts it."""
        author = speaker if acts.reverts == "mine" else 1 - speaker
        if author not in self._first_plans or self.accepted_at is not None:
            return acts
        message, plan = self._first_plans[author]
        self.seats[author].claims, self._last_turn = {}, None
        self._put_forward(self._turn(message, author, plan, Acts()))
        return acts._replace(answer=None if author == speaker else "accept", holds=author == speaker)

    def _turn(self, index: int, speaker: int, plan: Plan, acts: Acts) -> Turn:
        """Resolves the plan's two shares. The one that is "the rest" is resolved after the other."""
        me, you = self.seats[speaker], self.seats[1 - speaker]
        if acts.likewise and not (plan.mine.amounts or me.claims or me.offer):
            repeats = any(claim.amount.kind in ("same", "kept") for claim in you.claims.values())
            plan = plan._replace(mine=Share((acts.likewise,) if repeats else ()))
        if plan.guess.amounts and not (me.claims or assigned(me.offer.holding) or _is_supply(plan.guess, self._supply)):
            plan = plan._replace(mine=plan.guess)
        if not (plan.mine.amounts or plan.yours.amounts):
            mine, yours = Revision(), Revision()
        elif not plan.yours.amounts:
            mine, yours = self._resolve(index, speaker, plan.mine, you.claims), Revision()
        elif any(amount.kind == "rest" for amount in plan.mine.amounts):
            yours = self._resolve(index, 1 - speaker, plan.yours, me.claims)
            mine = self._resolve(index, speaker, plan.mine, yours.applied_to(you.claims))
        else:
            mine = self._resolve(index, speaker, plan.mine, you.claims)
            yours = self._resolve(index, 1 - speaker, plan.yours, mine.applied_to(me.claims) if mine else me.claims)
        turn = Turn(index, speaker, me, you, mine, yours, acts, self._supply)
        if mine or yours or plan.doubts:
            screen(turn, plan, agreed=self.accepted_at is not None)
        return turn

    def _resolve(self, index: int, seat: int, share: Share, other: Holding) -> Revision:
        if not share.amounts:
            return Revision()
        before, other_before = (self._previous[seat], self._previous[1 - seat]) if self._previous else (None, None)
        buyer, partner = self.seats[seat], self.seats[1 - seat]
        context = Context(
            self._supply,
            index,
            buyer.claims,
            other,
            before,
            other_before,
            buyer.recipes,
            self._topics,
            buyer.ranges,
            buyer.offer.holding,
            partner.offer.applied_to(partner.claims) if partner.offer else partner.claims,
        )
        return context.resolve(share)

    def _object(self, turn: Turn) -> None:
        answer = turn.acts.answer
        self.accepted_at = None
        self._disputed = self._disputed or answer in ("reject", "doubt")
        if answer == "retract" or (answer == "reject" and self.standing is turn.you.proposal):
            self.standing = None
        if answer == "retract" and not turn.mine.holding and not turn.acts.holds:
            turn.me.claims, turn.me.proposal, turn.you.offer = {}, None, Revision()

    def _put_forward(self, turn: Turn) -> None:
        me, you, mine, yours = turn.me, turn.you, turn.mine, turn.yours
        is_pointed = (turn.acts.asks and not turn.acts.seeks_approval) or len(self.proposals) > 1
        contests = clashes(mine.holding, you.claims, self._supply) and is_pointed
        self._disputed = self._disputed or bool(contests) or turn.changes_yours or turn.exceeds_offer
        held = purchase(me.claims)
        if amends_offer(turn):
            me.revise(Revision(assigned(me.offer.holding), me.offer.manner))
            mine.manner, me.offer = "part", Revision()
        me.revise(mine)
        # To give the partner more than one's own earlier claim leaves room for is to withdraw that claim.
        for resource in clashes(yours.holding, me.claims, self._supply):
            if resource not in mine.holding:
                del me.claims[resource]
        was_countered = me.proposal and you.proposal and you.proposal.message > me.proposal.message
        if yours or (was_countered and purchase(me.claims) != held):
            you.offer = yours
        self.accepted_at, you.awaited = None, True
        self._record(turn, you.offer.applied_to(you.claims))

    def _concede(self, turn: Turn) -> None:
        """Takes an unread reply for the yes that the partner heard. What still overdraws is no longer sure."""
        self.accepted_at, self.standing, self._disputed = turn.index, turn.you.proposal, False
        self._take_offer(turn)
        for resource in turn.contested if self._alarmed else ():
            del turn.me.claims[resource]

    def _take_offer(self, turn: Turn) -> None:
        take_offer(turn, self.proposals, disputed=self._disputed)
        self._disputed = False

    def _settle(self, turn: Turn) -> None:
        """Records what a seat says of its own purchase while agreeing."""
        me, mine = turn.me, turn.mine
        if me.offer and turn.acts.answer in ("accept", "goodwill"):
            self._take_offer(turn)
        if not mine and self.standing:
            return
        held, said = purchase(me.claims), purchase(mine.holding)
        is_loose = self.accepted_at != turn.index and mine.manner != "whole"
        recaps = said.items() <= held.items() and not mine.sole and (len(said) == 1 or is_loose)
        if recaps or (len(said) == len(held) == 1 and self.accepted_at == turn.index and _was_offered(me, turn)):
            mine.manner = "part"
        mine.unread = mine.unread and not held
        me.revise(mine)
        if purchase(me.claims) != held or self.standing is None:
            self._record(turn, turn.you.claims)

    def _record(self, turn: Turn, partner: Holding) -> None:
        own, other = units(turn.me.claims), units(partner)
        shares = (other, own) if turn.speaker else (own, other)
        self.standing = turn.me.proposal = Proposal(turn.speaker, turn.index, shares)
        self.proposals.append(self.standing)


def _was_offered(seat: Seat, turn: Turn) -> bool:
    """Whether the seat's claims are the partner's words, so that one more resource adds to them."""
    proposal = turn.you.proposal
    return proposal is not None and all(claim.message == proposal.message for claim in seat.claims.values())


def _is_supply(share: Share, supply: Mapping[str, int]) -> bool:
    return all(amount.units == supply.get(amount.resource or "") for amount in share.amounts)
