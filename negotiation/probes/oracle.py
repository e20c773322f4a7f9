"""The oracle baseline: one agent sees both project lists and bids for both seats."""

import json
from pathlib import Path
from typing import Any

from pydantic import Field

from negotiation.agents.chat import bid_schema, record_schema
from negotiation.agents.replies import read_object
from negotiation.agents.scripted import SCRIPTED
from negotiation.agents.specs import CHATTING
from negotiation.errors import BadInput
from negotiation.files import bundled, load_scenarios, pool_of
from negotiation.game import (
    SEATS,
    Bid,
    Conditions,
    Frozen,
    Scenario,
    Setup,
    Unusable,
    half_split,
    plain,
    read_bid,
    settle,
    solve,
    turns,
)
from negotiation.game.observations import market_for
from negotiation.game.scoring import Leftovers
from negotiation.models import Reply
from negotiation.probes.asking import ATTEMPTS, ask, note_schema, prompt, user
from negotiation.probes.base import Forecast, Probe, Solver, Trial
from negotiation.probes.design import Count, repeated

_SCORES = ("rewards", "joint", "efficiency", "within_90")
_UNREADABLE_IN_OLDER_RUNS = ("the reply", "the JSON object", '"bids" must')


class OracleSettings(Frozen):
    scenarios: tuple[str, ...] = Field(default=("paper",), min_length=1)
    repeats: Count = 3
    leftovers: Leftovers = "best"


def oracle_trial(scenario: Scenario, repeat: int, leftovers: Leftovers) -> Trial:
    return {"scenario": scenario.model_dump(mode="json"), "repeat": repeat, "leftovers": leftovers}


class OracleProbe(Probe):
    Settings = OracleSettings
    needs_reply = False
    scripted_parts = SCRIPTED.keys()

    def located(self, settings: OracleSettings, home: Path) -> OracleSettings:
        def found(source: str) -> str:
            is_bundled = source in bundled("pools") or pool_of(source)
            return str(home / source) if not is_bundled and (home / source).exists() else source

        return settings.model_copy(update={"scenarios": tuple(map(found, settings.scenarios))})

    def trials(self, settings: OracleSettings, seed: int) -> list[Trial]:
        scenarios: dict[str, Scenario] = {}
        for scenario in (scenario for source in settings.scenarios for scenario in load_scenarios(source)):
            if scenarios.setdefault(scenario.id, scenario) != scenario:
                raise BadInput(f"Two different scenarios have the id {scenario.id!r}. Give each its own.")
            # One that is too hard to solve is refused here, before anything is spent.
            solve(scenario)
        return repeated((oracle_trial(s, 0, settings.leftovers) for s in scenarios.values()), settings.repeats)

    def forecast(self, trial: Trial) -> Forecast:
        return Forecast(calls=1, most_calls=ATTEMPTS, first_prompt_tokens=700)

    async def run(self, trial: Trial, solver: Solver) -> dict[str, Any]:
        scenario = Scenario.model_validate(trial["scenario"])
        conditions = Conditions(talk=False, transparent=True, goal="joint", rounds=1, leftovers=trial["leftovers"])
        setup = Setup((scenario,), conditions)
        problem, unreadable = None, False
        try:
            bids = await (_ask_model if solver.kind in CHATTING else _play_both_seats)(setup, solver)
        except Unusable as reason:
            bids, problem, unreadable = [None, None], str(reason), isinstance(reason, _Unreadable)
        result, best = settle(scenario, bids, conditions.leftovers), solve(scenario)
        scored = {
            "scenario": scenario.id,
            "repeat": trial["repeat"],
            "mc_bucket": best.bucket,
            "bids": bids,
            "rewards": [plain(reward) for reward in result.rewards],
            "joint": plain(sum(result.rewards)),
            "optimum": plain(best.joint),
            "efficiency": float(sum(result.rewards) / best.joint),
            "half_split_efficiency": float(sum(half_split(scenario)) / best.joint),
            "within_90": 10 * sum(result.rewards) >= 9 * best.joint,
            "outcome": result.outcome(best.joint),
            "problem": problem,
        }
        return _marked(scored, unreadable)


def up_to_date(result: dict[str, Any]) -> dict[str, Any]:
    """A stored result, as this version would have written it."""
    if "unreadable" in result:
        return result
    return _marked(result, str(result.get("problem")).startswith(_UNREADABLE_IN_OLDER_RUNS))


class _Unreadable(Unusable):
    """No reply held an answer. That says nothing of how well the agent solves the game."""


def _marked(result: dict[str, Any], unreadable: bool) -> dict[str, Any]:
    return result | dict.fromkeys(_SCORES if unreadable else ()) | {"unreadable": unreadable}


async def _ask_model(setup: Setup, solver: Solver) -> list[Bid | None]:
    """A reply that cannot be read is asked for again. An illegal answer is the model's answer, and scores 0."""
    scenario = setup.scenarios[0]
    task = prompt("oracle", **market_for(setup, 1, 0), leftovers=setup.conditions.leftovers)
    shapes = {
        json.dumps(shape): shape for shape in (bid_schema(menu.resources, menu.projects) for menu in scenario.menus)
    }
    schema = record_schema({**note_schema("oracle"), "bids": {"type": "array", "items": {"anyOf": [*shapes.values()]}}})
    try:
        bids = (await ask(solver, [user(task)], _read_bids, schema)).value
    except Unusable as reason:
        raise _Unreadable(str(reason)) from None
    return [read_bid(bid, menu) or {"buy": {}} for bid, menu in zip(bids, scenario.menus, strict=True)]


def _read_bids(reply: Reply) -> list[object]:
    bids = read_object(reply, ("bids",))["bids"]
    if not isinstance(bids, list) or len(bids) != len(SEATS):
        raise Unusable('"bids" must be a list of two bids')
    for bid in filter(None, bids):
        parts = {str(name).strip().lower(): part for name, part in bid.items()} if isinstance(bid, dict) else {}
        amounts = (parts.get("buy") or {}) if parts.keys() & {"buy", "runs"} else bid
        if not isinstance(amounts, dict) or any(isinstance(units, dict | list) for units in amounts.values()):
            raise Unusable('each bid must be an object, as {"buy": {resource: units}}')
    return bids


async def _play_both_seats(setup: Setup, solver: Solver) -> list[Bid | None]:
    """A program needs no prompt: it takes each seat of a mute, transparent round with the joint goal."""
    bids = [(await solver.move(turns.start(setup), seat)).bid for seat in SEATS]
    if None in bids:
        raise Unusable("the agent made no legal bid")
    return bids
