from negotiation.game import Action, Observation, Plan, menu_from, why_illegal
from negotiation.repairs.base import Desk, Repair, words


class StructuredPlan(Repair):
    """A message may carry a plan for both seats. The referee numbers and checks it, and acceptance names the number.

    The plan is also spelled out at the end of the message, so a partner and a reader need nothing but the talk.
    """

    async def before_move(self, desk: Desk) -> None:
        view, rules = desk.observation, words("plan_rules")
        if view["rules"]["talk"] and not any(e["kind"] == "note" and e["text"] == rules for e in view["events"]):
            desk.tell(rules, allow_plans=True)

    async def review(self, desk: Desk, action: Action) -> Action:
        view, plan = desk.observation, action.get("plan")
        if not plan:
            return action
        if "accept" in plan:
            number = plan["accept"]
            offer = next((earlier for earlier in desk.partners_plans if earlier.get("number") == number), None)
            if offer is None:
                desk.tell(words("plan_unknown", number=number))
                return {**action, "plan": None}
            spoken = words("plan_spoken", accepts=True, number=number, mine=offer["yours"], yours=offer["mine"])
        else:
            # The message's place in the talk: both seats can count it, and no two plans share it.
            plan = {**plan, "number": len(view["talk"]) + 1}
            verdict = words("plan_checked", number=plan["number"], problems=_problems(plan, view))
            desk.tell(verdict)
            desk.tell_partner(verdict)
            spoken = words("plan_spoken", accepts=False, **plan)
        return {**action, "speech": f"{action.get('speech', '')}\n{spoken}".strip(), "plan": plan}


def _problems(plan: Plan, view: Observation) -> list[str]:
    """By public facts alone."""
    problems = []
    for who, share, budget in (
        ("proposer", plan["mine"], view["budget"]),
        ("other player", plan["yours"], view["partner_budget"]),
    ):
        if reason := why_illegal(share, menu_from(view, {}, budget)):
            problems.append(f"the {who}'s purchase {reason}")
    for name, supply in view["supply"].items():
        if (total := plan["mine"].get(name, 0) + plan["yours"].get(name, 0)) > supply:
            problems.append(f"it takes {total} {name}, over the supply of {supply}")
    return problems
