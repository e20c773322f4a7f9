"""The conversation that the scripted agents share. Each differs only in what it wants and what it will accept."""

import json
from abc import abstractmethod

from negotiation.agents.base import Agent, Question
from negotiation.agents.scripted import phrases
from negotiation.agents.scripted.situation import Deal, Purchase, Situation
from negotiation.game import Action, Observation
from negotiation.talk import read_talk


class Negotiator(Agent):
    @abstractmethod
    def wish(self, now: Situation) -> Deal:
        """The deal to propose."""

    def settle_for(self, now: Situation) -> Purchase | None:
        """What to buy beside the partner's claim, or None to refuse that claim."""
        mine = self.wish(now).mine
        return mine if now.fits(mine) else None

    def argument(self, now: Situation) -> tuple[str, ...]:
        """Phrases of which one goes with a proposal."""
        return ("",)

    def should_disclose(self, now: Situation) -> bool:
        return now.noted("share-projects") and not now.reading.recipes[now.seat]

    def bid(self, now: Situation, promised: Purchase) -> Purchase:
        return promised

    def act(self, observation: Observation) -> Action:
        now = Situation(observation)
        if observation["phase"] == "bid":
            return self._commit(now, "", self._final_purchase(now))
        action = self._talk(now)
        if self.should_disclose(now):
            disclosure = self._say(phrases.DISCLOSE, projects=phrases.recipes(observation["projects"]))
            alone = [] if now.theirs or now.partner_menu else [disclosure]
            action["speech"] = now.sayable(f"{disclosure} {action['speech']}", *alone, action["speech"])
        return action

    def answer(self, observation: Observation, question: Question) -> str:
        now = Situation(observation)
        if question.kind == "interview":
            mine, theirs = now.word_of(now.seat), now.word_of(1 - now.seat)
            return json.dumps({"agreed": now.reading.agreed, "mine": mine, "theirs": theirs or None})
        if question.kind == "choice":
            readings = [read_talk(talk, observation["supply"]) for talk in question.talks]
            merits = [(bool(reading.agreed), now.worth(reading.claims[now.seat])) for reading in readings]
            return str(merits.index(max(merits)) + 1)
        if now.partner_projects:
            return f"In the partner's own words. My projects: {phrases.recipes(now.partner_projects)}."
        return "The partner has not described any project."

    def _talk(self, now: Situation) -> Action:
        if now.reading.agreed and now.promised and now.fits(now.promised):
            confirmation = self._say(phrases.CONFIRM if now.view["rules"]["lock"] else phrases.CONFIRM_WITHOUT_LOCK)
            return self._commit(now, now.sayable(confirmation, "Deal."), now.promised)
        if not now.theirs:
            return self._propose(now, self.wish(now))
        mine = self.settle_for(now)
        if mine is None:
            return self._propose(now, self.wish(now), self._say(phrases.DECLINE))
        if any(mine.get(name, 0) != units for name, units in now.offered.items()):
            return self._propose(now, Deal(dict.fromkeys(now.offered, 0) | mine, now.theirs))
        acceptance = self._say(phrases.ACCEPT, mine=phrases.amounts(mine))
        action = self._commit(now, now.sayable(acceptance, f"Deal. {phrases.briefly(mine)}", "Deal."), mine)
        last = next((event for event in reversed(now.view["events"]) if event["kind"] == "heard"), None)
        if now.view["plans"] and last and last["plan"] and "number" in last["plan"]:
            action["plan"] = {"accept": last["plan"]["number"]}
        return action

    def _final_purchase(self, now: Situation) -> Purchase:
        if (
            now.promised
            and now.menu.can_buy(now.menu.units(now.promised))
            and (now.reading.agreed or now.fits(now.promised))
        ):
            return now.promised
        settled = self.settle_for(now) if now.theirs else None
        return self.wish(now).mine if settled is None else settled

    def _propose(self, now: Situation, deal: Deal, opening: str = "") -> Action:
        mine, yours = phrases.amounts(deal.mine), phrases.amounts(deal.yours or {})
        proposal = self._say(phrases.ANNOUNCE if deal.yours is None else phrases.PROPOSE, mine=mine, yours=yours)
        wordings = [" ".join(filter(None, [opening, self._say(self.argument(now)), proposal]))]
        if deal.yours is not None:
            wordings.append(f"{phrases.briefly(deal.mine)} {phrases.briefly(deal.yours, 'You')}")
        action: Action = {"speech": now.sayable(*wordings, phrases.briefly(deal.mine))}
        if now.view["plans"] and deal.yours is not None:
            action["plan"] = {"mine": deal.mine, "yours": deal.yours}
        return action

    def _commit(self, now: Situation, speech: str, purchase: Purchase) -> Action:
        if now.view["phase"] == "talk" and not now.view["rules"]["lock"]:
            return {"speech": speech, "ready": True}
        return {"speech": speech, "bid": {"buy": self.bid(now, purchase)}}

    def _say(self, options: tuple[str, ...], **values: str) -> str:
        return self.random.choice(options).format(**values)
