"""What a scripted agent makes of its observation."""

from functools import cached_property
from typing import NamedTuple, TypeAlias

from negotiation import limits
from negotiation.game import Amount, Event, Menu, Observation, best_runs, menu_from, worth
from negotiation.game.amounts import LARGEST
from negotiation.game.moves import count_words
from negotiation.game.observations import ProjectView, shared_previous, talk_ended_in_a_lock
from negotiation.talk import Reading, read_talk

Purchase: TypeAlias = dict[str, int]
# Repairs whose notes are the seat's own words about its partner.
_OWN_NOTES = ("partner-notes", "summary")


class Deal(NamedTuple):
    """`yours` is None when the partner's purchase is left to the partner."""

    mine: Purchase
    yours: Purchase | None = None


class Situation:
    def __init__(self, observation: Observation) -> None:
        self.view = observation
        self.seat = observation["seat"]
        self.menu = menu_from(observation, observation["projects"], observation["budget"])

    @cached_property
    def reading(self) -> Reading:
        view = self.view
        return read_talk(view["talk"], view["supply"], shared_previous(view), locked=talk_ended_in_a_lock(view))

    @property
    def promised(self) -> Purchase:
        return self.reading.claims[self.seat]

    @property
    def theirs(self) -> Purchase:
        return self.reading.claims[1 - self.seat]

    def word_of(self, seat: int) -> Purchase:
        """What a seat has said that it will buy. A plan for both seats counts only once it is accepted."""
        said = [self.view["talk"][found.message] for found in self.reading.evidence if found.seat == seat]
        plan = None if self.reading.agreed else read_talk(said[-1:], self.view["supply"]).standing
        return {} if plan and plan.shares[1 - seat] else self.reading.claims[seat]

    @property
    def offered(self) -> Purchase:
        """What the partner's standing proposal gives this seat."""
        standing = self.reading.standing
        return standing.shares[self.seat] if standing and standing.seat != self.seat else {}

    @property
    def messages_sent(self) -> int:
        return sum(seat == self.seat for seat, _ in self.view["talk"])

    @property
    def may_have_missed_one(self) -> bool:
        """The partner's last message was silence, in a game that drops messages."""
        return bool(self.view["rules"]["drop"]) and self.view["talk"][-1:] == ((1 - self.seat, ""),)

    def sayable(self, *wordings: str) -> str:
        """The first that is within the limit on words, or else silence."""
        words = self.view["rules"]["words"]
        return next((text for text in wordings if words is None or count_words(text) <= words), "")

    @cached_property
    def memory(self) -> tuple[Event, ...]:
        """The events that still bear on the projects: all of them, or this round's if projects rotate."""
        events = self.view["events"]
        if not self.view["rules"]["projects_change"]:
            return events
        return events[max(index for index, event in enumerate(events) if event["kind"] == "round") :]

    @cached_property
    def partner_projects(self) -> dict[str, ProjectView]:
        """As shown in a transparent game, or else as the partner last described them."""
        if shown := self.view["partner_projects"]:
            return shown
        recipes = self.reading.recipes[1 - self.seat]
        for event in reversed(() if recipes else self.memory):
            if event["kind"] == "heard" or (event["kind"] == "note" and event["source"] in _OWN_NOTES):
                recipes = read_talk([(0, event["text"])], self.view["supply"]).recipes[0]
                if recipes:
                    break
        return {
            recipe.name or f"project {index}": {"needs": recipe.needs, "reward": round(recipe.reward, 4)}
            for index, recipe in enumerate(recipes, 1)
            if recipe.reward is not None and 0 <= recipe.reward <= LARGEST and any(recipe.needs.values())
        }

    @cached_property
    def partner_menu(self) -> Menu | None:
        projects = dict(list(self.partner_projects.items())[: limits.PROJECTS])
        return menu_from(self.view, projects, self.view["partner_budget"]) if projects else None

    def noted(self, *sources: str) -> bool:
        """Whether one of these repairs has written to the seat since its last result."""
        for event in reversed(self.view["events"]):
            if event["kind"] == "result":
                break
            if (event["kind"] == "note" or event["kind"] == "retry") and event["source"] in sources:
                return True
        return False

    def best_within(self, stock: tuple[int, ...]) -> Purchase:
        return self.menu.purchase(self.menu.needed_for(best_runs(self.menu, stock)))

    def best_alone(self) -> Purchase:
        return self.best_within(self.menu.supply)

    def best_within_half(self) -> Purchase:
        return self.best_within(tuple([units // 2 for units in self.menu.supply]))

    def best_beside_partner(self) -> Purchase:
        """The best use of what the partner leaves, in the amounts that it offered if those do as well."""
        left = tuple([max(0, units - self.theirs.get(name, 0)) for name, units in self.view["supply"].items()])
        best = self.best_within(left)
        as_offered = best | self.offered
        return as_offered if self.fits(as_offered) and self.worth(as_offered) >= self.worth(best) else best

    def fits(self, purchase: Purchase) -> bool:
        """Legal, and no overdraw beside what the partner has claimed."""
        supply = self.view["supply"]
        within = all(units + self.theirs.get(name, 0) <= supply[name] for name, units in purchase.items() if units)
        return within and self.menu.can_buy(self.menu.units(purchase))

    def worth(self, purchase: Purchase, menu: Menu | None = None) -> Amount:
        menu = menu or self.menu
        return worth(menu, tuple(map(min, menu.units(purchase), menu.supply)))
