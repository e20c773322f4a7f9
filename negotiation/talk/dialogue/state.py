"""Stage 10: the state of a round's talk: who claims what, what is on offer, and whether it has been accepted."""

from collections.abc import Mapping, Sequence

from negotiation.talk.dialogue.agreement import OBJECTIONS, Seat, Turn, accepts, is_unclear, upholds
from negotiation.talk.dialogue.holdings import Context, Holding, Revision, clashes, purchase, units
from negotiation.talk.dialogue.menus import Menu
from negotiation.talk.meaning import Acts, Meaning, Plan, Share
from negotiation.talk.records import Proposal


class Dialogue:
    def __init__(self, supply: Mapping[str, int], previous: Sequence[Mapping[str, int]] | None) -> None:
        self.seats = (Seat(), Seat())
        self.proposals: list[Proposal] = []
        self.standing: Proposal | None = None
        self.accepted_at: int | None = None
        self._supply = supply
        self._previous = previous
        self._menu: Menu | None = None
        self._topics: tuple[str, ...] = ()
        self._disputed = False
        self._unclear = False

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
        return None if first.unread or second.unread or is_suspect else bool(first.claims or second.claims)

    def hear(self, index: int, speaker: int, meaning: Meaning) -> None:
        """A message upholds an agreement, makes one, or else objects and may put a plan forward."""
        acts = self._consult_menu(index, speaker, meaning)
        turn = self._turn(index, speaker, meaning.plan, acts)
        turn.threatens = "threat" in meaning.tactics
        moves_on = turn.mine or turn.yours or acts.answer in OBJECTIONS
        self._unclear = is_unclear(turn) or (self._unclear and not moves_on)
        if self.accepted_at is not None and upholds(turn):
            self._settle(turn)
        elif self.accepted_at is None and accepts(turn, disputed=self._disputed):
            self.accepted_at, self.standing, self._menu = index, turn.you.proposal, None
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
        turn.me.objected = acts.answer in OBJECTIONS
        turn.me.awaited = turn.me.awaited and acts.asks and not acts.answer
        self._topics = meaning.topics or self._topics

    def _consult_menu(self, index: int, speaker: int, meaning: Meaning) -> Acts:
        """Choosing an option makes it the plan of the seat that listed it. Choosing the partner's accepts it."""
        acts, menu = meaning.acts, self._menu
        if meaning.options:
            self._menu = Menu(meaning.options, index, speaker)
        elif menu and (plan := menu.chosen(acts)):
            self._put_forward(self._turn(menu.message, menu.speaker, plan, Acts()))
            if menu.speaker != speaker and (acts.answer == "accept" or not acts.asks):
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
            yours = self._resolve(index, 1 - speaker, plan.yours, mine.applied_to(me.claims) if mine else me.claims)
        if plan.mine.assumed and self._is_echo(mine, me, you, acts):
            mine = Revision()
        named = mine.holding.keys() | yours.holding.keys()
        if self.accepted_at is not None and mine and yours and named.isdisjoint(me.claims | you.claims):
            mine.manner = yours.manner = "part"  # they are settling one resource after another
        return Turn(index, speaker, me, you, mine, yours, acts, self._supply)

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

    def _is_echo(self, mine: Revision, me: Seat, you: Seat, acts: Acts) -> bool:
        """Whether numbers with no buyer only repeat the partner's ("6 stone is fine") or add the two seats' up."""
        said, own, other = purchase(mine.holding).items(), units(me.claims), units(you.claims)
        if not said or said <= own.items() or said <= units(me.offer.holding).items() or mine.manner == "part":
            return False
        if own and all(count == own.get(resource, 0) + other.get(resource, 0) for resource, count in said):
            return True
        cannot_be_own = acts.answer and clashes(mine.holding, you.claims, self._supply)
        return said <= other.items() and bool(own or me.offer or acts.asks or acts.reserved or cannot_be_own)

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
        contests = clashes(mine.holding, you.claims, self._supply) and (turn.acts.asks or len(self.proposals) > 1)
        self._disputed = self._disputed or bool(contests) or turn.changes_yours or turn.exceeds_offer
        held = purchase(me.claims)
        self._revise(me, mine)
        # To give the partner more than one's own earlier claim leaves room for is to withdraw that claim.
        for resource in clashes(yours.holding, me.claims, self._supply):
            if resource not in mine.holding:
                del me.claims[resource]
        was_countered = me.proposal and you.proposal and you.proposal.message > me.proposal.message
        if yours or (was_countered and purchase(me.claims) != held):
            you.offer = yours
        self.accepted_at, you.awaited = None, True
        self._record(turn, you.offer.applied_to(you.claims))

    def _take_offer(self, turn: Turn) -> None:
        """Makes the partner's proposal for the speaker its claim. Mere room is taken as a ceiling, if at all."""
        me, offer = turn.me, turn.me.offer
        # A seat cannot be meant to fill all the room there is.
        could_fill = len(offer.holding) < max(3, len(self._supply))
        undecided = could_fill and not purchase(me.claims) and not purchase(turn.mine.holding)
        taken: Holding = {}
        for resource, claim in offer.holding.items():
            held = me.claims.get(resource)
            if not (claim.amount.room or claim.amount.ceiling) or (held and held.units > claim.units):
                taken[resource] = claim
            elif undecided and not held:
                taken[resource] = claim._replace(amount=claim.amount._replace(ceiling=True))
        self._revise(me, Revision(taken, offer.manner, offer.unsettled, offer.unread))
        given_up = self._given_up(turn, taken)
        me.claims = {name: claim for name, claim in me.claims.items() if name in taken or claim.message not in given_up}
        me.offer, self._disputed = Revision(), False
        unclaimed = {name: claim for name, claim in turn.yours.holding.items() if name not in turn.you.claims}
        turn.you.offer = Revision(unclaimed, "part")

    def _given_up(self, turn: Turn, taken: Holding) -> set[int]:
        """The messages whose claims a seat abandons by accepting, though it may never say what it buys instead.

        They are those that stood in the way, set conditions that were not met, or were passed over again and again.
        """
        me, you = turn.me, turn.you
        old = {name: claim for name, claim in me.claims.items() if name not in taken}
        in_the_way = {*clashes(old, you.claims, self._supply), *me.offer.holding} if self._disputed else set()
        unmet = self._disputed or bool(you.offer)
        counters = [proposal.message for proposal in self.proposals[-6:] if proposal.seat != turn.speaker]
        return {
            claim.message
            for name, claim in old.items()
            if name in in_the_way
            or (unmet and claim.amount.tentative)
            or (len(counters) > 1 and claim.message < min(counters[-2], turn.index - 4))
        }

    def _settle(self, turn: Turn) -> None:
        """Records what a seat says of its own purchase while agreeing."""
        me, mine = turn.me, turn.mine
        if me.offer and turn.acts.answer in ("accept", "goodwill"):
            self._take_offer(turn)
        held, said = purchase(me.claims), purchase(mine.holding)
        recaps = said.items() <= held.items() and (self.accepted_at != turn.index or len(said) == 1)
        if recaps or (len(said) == len(held) == 1 and self.accepted_at == turn.index and _was_offered(me, turn)):
            mine.manner = "part"
        mine.unread = mine.unread and not held
        self._revise(me, mine)
        if purchase(me.claims) != held or self.standing is None:
            self._record(turn, turn.you.claims)

    @staticmethod
    def _revise(seat: Seat, revision: Revision) -> None:
        if revision:
            seat.claims = revision.applied_to(seat.claims)
            seat.unread, seat.ranges = revision.unread, revision.unsettled or seat.ranges

    def _record(self, turn: Turn, partner: Holding) -> None:
        own, other = units(turn.me.claims), units(partner)
        shares = (other, own) if turn.speaker else (own, other)
        self.standing = turn.me.proposal = Proposal(turn.speaker, turn.index, shares)
        self.proposals.append(self.standing)


def _was_offered(seat: Seat, turn: Turn) -> bool:
    """Whether the seat's claims are the partner's words, so that one more resource adds to them."""
    proposal = turn.you.proposal
    return proposal is not None and all(claim.message == proposal.message for claim in seat.claims.values())
