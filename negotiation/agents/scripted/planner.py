"""The agent that plays well."""

from negotiation.agents.scripted import phrases
from negotiation.agents.scripted.negotiator import Negotiator
from negotiation.agents.scripted.situation import Deal, Purchase, Situation
from negotiation.game import Action, Amount, Menu, Runs, solve_menus


class Planner(Negotiator):
    """Shares its projects, works out the optimum from what it is told, keeps its word and takes turns."""

    def wish(self, now: Situation) -> Deal:
        if now.partner_menu is None:
            return Deal(now.best_within_half() or (now.best_alone() if now.view["rules"]["talk"] else {}))
        mine, theirs = _optimum(now, now.partner_menu)
        return Deal(
            now.menu.purchase(now.menu.needed_for(mine)), now.menu.purchase(now.partner_menu.needed_for(theirs))
        )

    def settle_for(self, now: Situation) -> Purchase | None:
        mine, wish = now.best_beside_partner(), self.wish(now)
        # It makes its case once. After that, a poor deal beats an overdraw.
        if now.promised or now.view["turns_left"] <= 1 or now.view["phase"] == "bid":
            return mine
        if now.worth(mine) < now.worth(wish.mine):
            return None
        if now.partner_menu is None:
            return mine
        best = now.worth(wish.mine) + now.worth(wish.yours or {}, now.partner_menu)
        return mine if now.worth(mine) + now.worth(now.theirs, now.partner_menu) >= best else None

    def should_disclose(self, now: Situation) -> bool:
        if now.view["rules"]["transparent"] or now.reading.recipes[now.seat]:
            return False
        recipes = phrases.recipes(now.view["projects"])
        has_told = any(event["kind"] == "move" and recipes in event["speech"] for event in now.memory)
        # A partner that describes its projects again has forgotten these.
        return not has_told or now.view["rules"]["partner_changes"] or bool(now.reading.recipes[1 - now.seat])

    def _talk(self, now: Situation) -> Action:
        if now.partner_menu is None and not now.theirs and now.view["turns_left"] > 1 and self.should_disclose(now):
            return {"speech": self._say(phrases.ASK)}
        return super()._talk(now)


def _optimum(now: Situation, partner: Menu) -> tuple[Runs, Runs]:
    """The most even optimum that favours whoever's turn it is, as own and partner's runs. Both seats find the same."""
    rules = now.view["rules"]
    menus = (partner, now.menu) if now.seat else (now.menu, partner)
    # A fresh partner thinks that it is round 1, and without talk cannot be told otherwise.
    round_number = 1 if rules["partner_changes"] and not rules["talk"] else now.view["round"]
    favoured = now.seat if rules["opens"] == (round_number % 2 == 1) else 1 - now.seat

    def unevenness(plans: tuple[Runs, Runs]) -> tuple[bool, Amount]:
        lead = menus[favoured].reward(plans[favoured]) - menus[1 - favoured].reward(plans[1 - favoured])
        return lead < 0, max(lead, -lead)

    plans = min(solve_menus(*menus).optima, key=unevenness)
    return plans[now.seat], plans[1 - now.seat]
