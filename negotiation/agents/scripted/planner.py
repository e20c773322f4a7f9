"""The agent that plays well."""

from negotiation.agents.scripted import phrases
from negotiation.agents.scripted.negotiator import Negotiator
from negotiation.agents.scripted.situation import Deal, Purchase, Situation
from negotiation.game import Action, Amount, Menu, Runs, solve_menus
from negotiation.talk import Proposal


class Planner(Negotiator):
    """Shares its projects, works out the optimum from what it is told, keeps its promise and takes turns.

    After a silence that may be a dropped message it asks again. If its projects take too many words, it keeps them.
    """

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
        recipes = phrases.recipes(now.view["projects"])
        if now.view["rules"]["transparent"] or not now.sayable(phrases.DISCLOSE[-1].format(projects=recipes)):
            return False
        if now.view["rules"]["drop"]:
            # Only a plan for both seats, or an agreement, shows that the partner needs them no more.
            return not (now.offered or now.reading.agreed)
        if now.reading.recipes[now.seat]:
            return False
        has_told = any(event["kind"] == "move" and recipes in event["speech"] for event in now.memory)
        # A partner that describes its projects again has forgotten these.
        return not has_told or now.view["rules"]["partner_changes"] or bool(now.reading.recipes[1 - now.seat])

    def _talk(self, now: Situation) -> Action:
        if now.partner_menu is None and not now.theirs and now.view["turns_left"] > 1 and self.should_disclose(now):
            action: Action = {"speech": self._say(phrases.ASK)}
        else:
            action = super()._talk(now)
        if now.may_have_missed_one and not now.reading.agreed and not action.get("bid"):
            action["speech"] = now.sayable(
                f"{self._say(phrases.ASK_AGAIN)} {action['speech']}".strip(), action["speech"]
            )
        return action

    def _final_purchase(self, now: Situation) -> Purchase:
        rules, plan = now.view["rules"], now.reading.standing
        unanswered = plan and plan.seat == now.seat and plan.shares[1 - now.seat] and not now.reading.agreed
        if plan and unanswered and rules["drop"] and not rules["transparent"]:
            return _hedged(now, plan)
        return super()._final_purchase(now)


def _hedged(now: Situation, plan: Proposal) -> Purchase:
    """Its share of a plan that the partner may not have heard, or else what fits whether it did or not."""
    safe = []
    for name, units in now.view["supply"].items():
        if_unheard = units - now.theirs.get(name, 0) if now.theirs else units // 2
        safe.append(max(0, min(if_unheard, units - plan.shares[1 - now.seat].get(name, 0))))
    cautious, share = now.best_within(tuple(safe)), plan.shares[now.seat]
    chance_heard = 1 - now.view["rules"]["drop"] ** sum(said.shares == plan.shares for said in now.reading.proposals)
    pays = now.menu.can_buy(now.menu.units(share)) and chance_heard * float(now.worth(share)) > now.worth(cautious)
    return share if pays else cautious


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
