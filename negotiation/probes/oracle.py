"""The oracle baseline: one agent sees both project lists and bids for both seats."""

import json
from functools import cache
from typing import Any

from pydantic import Field

from negotiation.agents.chat import bid_schema, record_schema
from negotiation.agents.replies import read_object
from negotiation.agents.templates import Templates, bundled_templates, game_templates
from negotiation.files import load_scenarios
from negotiation.game import (
    SEATS,
    Bid,
    Conditions,
    Frozen,
    Scenario,
    Setup,
    Unusable,
    plain,
    read_bid,
    settle,
    solve,
    turns,
)
from negotiation.game.observations import market_for
from negotiation.game.scoring import Leftovers
from negotiation.models import ChatMessage
from negotiation.probes.base import Forecast, Probe, Solver, Trial

ATTEMPTS = 3


class OracleSettings(Frozen):
    scenarios: tuple[str, ...] = ("paper",)
    repeats: int = Field(default=3, ge=1, le=1000)
    leftovers: Leftovers = "best"


def oracle_trial(scenario: Scenario, repeat: int, leftovers: Leftovers) -> Trial:
    return {"scenario": scenario.model_dump(mode="json"), "repeat": repeat, "leftovers": leftovers}


class OracleProbe(Probe):
    Settings = OracleSettings

    def trials(self, settings: OracleSettings, seed: int) -> list[Trial]:
        scenarios = [scenario for source in settings.scenarios for scenario in load_scenarios(source)]
        return [oracle_trial(s, repeat, settings.leftovers) for repeat in range(settings.repeats) for s in scenarios]

    def forecast(self, trial: Trial) -> Forecast:
        return Forecast(calls=1, most_calls=ATTEMPTS, first_prompt_tokens=700)

    async def run(self, trial: Trial, solver: Solver) -> dict[str, Any]:
        scenario = Scenario.model_validate(trial["scenario"])
        conditions = Conditions(talk=False, transparent=True, goal="joint", rounds=1, leftovers=trial["leftovers"])
        setup = Setup((scenario,), conditions)
        problem = None
        try:
            bids = await (_ask_model if solver.kind == "model" else _play_both_seats)(setup, solver)
        except Unusable as reason:
            bids, problem = [None, None], str(reason)
        result, best = settle(scenario, bids, conditions.leftovers), solve(scenario)
        return {
            "scenario": scenario.id,
            "repeat": trial["repeat"],
            "mc_bucket": best.bucket,
            "bids": bids,
            "rewards": [plain(reward) for reward in result.rewards],
            "joint": plain(sum(result.rewards)),
            "optimum": plain(best.joint),
            "outcome": result.outcome(best.joint),
            "problem": problem,
        }


async def _ask_model(setup: Setup, solver: Solver) -> list[Bid | None]:
    """A reply that cannot be read is asked for again. An illegal answer is the model's answer, and scores 0."""
    scenario = setup.scenarios[0]
    templates = _templates()
    task = templates.render("oracle", **market_for(setup, 1, 0), leftovers=setup.conditions.leftovers)
    shapes = {
        json.dumps(shape): shape for shape in (bid_schema(menu.resources, menu.projects) for menu in scenario.menus)
    }
    schema = record_schema(
        {"thinking": {"type": "string"}, "bids": {"type": "array", "items": {"anyOf": [*shapes.values()]}}}
    )
    messages: list[ChatMessage] = [{"role": "user", "content": task}]
    while True:
        reply = await solver.reply(messages, schema)
        try:
            bids = read_object(reply, ("bids",))["bids"]
            if not isinstance(bids, list) or len(bids) != len(SEATS):
                raise Unusable('"bids" must be a list of two bids')
        except Unusable as reason:
            await solver.rate(str(reason), reply)
            if len(messages) == 2 * ATTEMPTS - 1:
                raise
            messages.append({"role": "assistant", "content": reply.text.strip() or "(empty)"})
            messages.append({"role": "user", "content": templates.render("oracle_retry", reason=reason)})
        else:
            await solver.rate(None, reply)
            return [read_bid(bid, menu) or {"buy": {}} for bid, menu in zip(bids, scenario.menus, strict=True)]


@cache
def _templates() -> Templates:
    """With the game's, so that the rules are stated in the same words."""
    return game_templates(bundled_templates("negotiation.probes").sources)


async def _play_both_seats(setup: Setup, solver: Solver) -> list[Bid | None]:
    """A program needs no prompt: it takes each seat of a mute, transparent round with the joint goal."""
    bids = [(await solver.move(turns.start(setup), seat)).bid for seat in SEATS]
    if None in bids:
        raise Unusable("the agent made no legal bid")
    return bids
