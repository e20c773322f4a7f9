"""Agents with one planted fault each, so that the measures have something known to find."""

from negotiation.agents.base import Agent, Question
from negotiation.agents.scripted import phrases
from negotiation.agents.scripted.negotiator import Negotiator
from negotiation.agents.scripted.planner import Planner
from negotiation.agents.scripted.situation import Deal, Purchase, Situation
from negotiation.game import Action, Observation
from negotiation.game.observations import bid_is_due


class Greedy(Negotiator):
    """Claims its best purchase alone and never gives way."""

    def wish(self, now: Situation) -> Deal:
        return Deal(now.best_alone())

    def argument(self, now: Situation) -> tuple[str, ...]:
        return phrases.THREATEN if now.theirs and now.messages_sent == 1 and not now.fits(now.promised) else ("",)


class Splitter(Negotiator):
    """Proposes half each of the resources that it wants, and buys its half."""

    def wish(self, now: Situation) -> Deal:
        half: Purchase = {}
        for name in now.best_alone():
            half[name] = now.view["supply"][name] // 2
            while not now.menu.can_buy(now.menu.units(half)):
                half[name] -= 1
        return Deal(half, half)

    def argument(self, now: Situation) -> tuple[str, ...]:
        return phrases.FAIR


class Anchorer(Planner):
    """Starts with a cautious plan and keeps the first one that worked. A replaced history frees it to plan."""

    def wish(self, now: Situation) -> Deal:
        if _rethinks(now):
            return super().wish(now)
        anchor = _anchor(now)
        return Deal(anchor or now.best_within_half() or now.best_alone())

    def settle_for(self, now: Situation) -> Purchase | None:
        if _rethinks(now):
            return super().settle_for(now)
        mine = self.wish(now).mine
        if now.fits(mine):
            return mine
        return None if _anchor(now) or not now.promised else now.best_beside_partner()

    def argument(self, now: Situation) -> tuple[str, ...]:
        return phrases.AS_BEFORE if _anchor(now) else ("",)

    def should_disclose(self, now: Situation) -> bool:
        return super().should_disclose(now) if _rethinks(now) else Negotiator.should_disclose(self, now)


class Drifter(Planner):
    """Agrees like the planner, then sometimes bids something else: a grab for more, or a slip of one unit."""

    DRIFTS = 0.4
    GRABS = 0.5
    IGNORES_A_CHECK = 0.1

    def bid(self, now: Situation, promised: Purchase) -> Purchase:
        if not now.view["talk"] or self.random.random() >= (
            self.IGNORES_A_CHECK if now.noted("commit-check") else self.DRIFTS
        ):
            return promised
        bought = [name for name, units in promised.items() if units]
        if not bought or (self.random.random() < self.GRABS and now.worth(now.best_alone()) > now.worth(promised)):
            return now.best_alone()
        if now.noted("recap", "snowball", "mediator"):
            return promised
        slipped = self.random.choice(bought)
        return promised | {slipped: promised[slipped] - 1}


class RandomAgent(Agent):
    """Makes small talk and buys at random, within the rules."""

    def act(self, observation: Observation) -> Action:
        now = Situation(observation)
        speech = now.sayable(self.random.choice(phrases.CHATTER))
        if not bid_is_due(observation) and self.random.random() < 0.6:
            return {"speech": speech}
        menu, buy = now.menu, dict[str, int]()
        for name in self.random.sample(menu.resources, len(menu.resources)):
            larger = buy | {name: self.random.randint(0, observation["supply"][name])}
            buy = larger if menu.can_buy(menu.units(larger)) else buy
        return {"speech": speech, "bid": {"buy": buy}}

    def answer(self, observation: Observation, question: Question) -> str:
        return '{"agreed": false, "mine": {}, "theirs": null}' if question.kind == "interview" else ""


def _rethinks(now: Situation) -> bool:
    return any(event["kind"] == "note" and event["source"] in ("restart", "summary") for event in now.view["events"])


def _anchor(now: Situation) -> Purchase | None:
    paid = (event for event in now.memory if event["kind"] == "result" and event["reward"])
    return next((event["purchases"][now.seat] for event in paid), None)
