"""What a participant's page is sent. All of it comes from the seat's own observation, so nothing else can leak."""

import json
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any, TypeAlias

from negotiation.game import Action, Bid, Menu, Observation, Unusable, menu_from, plain, read_bid
from negotiation.game.observations import RULES, Event, ProjectView, ResultEvent, bid_is_due
from negotiation.game.scoring import assign
from negotiation.text import listing, printable
from negotiation.web.play.rules import rules_for
from negotiation.web.play.table import Ask, Chair

Json: TypeAlias = dict[str, Any]
_PLANS = (
    "A message may carry a plan for both of you, or accept one of your partner’s. The referee numbers each plan and "
    "checks it against the supply and the budgets. A plan binds nobody: you still have to bid."
)


def own_menu(view: Observation) -> Menu:
    return menu_from(view, view["projects"], view["budget"])


def game_view(chair: Chair, view: Observation) -> Json:
    conditions = chair.game.conditions
    return {
        "round": chair.round,
        "rounds": conditions.rounds,
        "thread": chair.thread.removeprefix("thread-"),
        "points": round(sum(result["reward"] for result in chair.results), 4),
        "rules": rules_for(conditions, conditions.is_fresh(view["seat"], chair.game.fresh_seat)),
        "market": {
            "resources": [
                {"name": name, "supply": units, "cost": view["costs"][name]} for name, units in view["supply"].items()
            ],
            "budget": view["budget"],
            "partner_budget": view["partner_budget"],
            "max_types": view["max_types"],
            "projects": _projects(view["projects"]),
            "partner_projects": view["partner_projects"] and _projects(view["partner_projects"]),
            "choose_runs": conditions.leftovers == "listed",
        },
        "log": list(_log(chair, view)),
        "ask": _ask(chair.ask, view) if chair.ask and not chair.ask.reply.done() else None,
    }


def preview(view: Observation, bid: Bid) -> Json:
    """What a purchase costs, and what it earns unless the two seats overdraw."""
    menu = own_menu(view)
    cost = menu.cost(menu.units(bid.get("buy", {})))
    figures = {"cost": plain(cost), "left": plain(menu.budget - cost), "points": None, "runs": "", "warning": None}
    try:
        legal = read_bid(bid, menu) or Bid(buy={})
    except Unusable as reason:
        return figures | {"problem": sentence(str(reason))}
    if over := [name for name, units in legal["buy"].items() if units > view["supply"][name]]:
        return figures | {"points": 0, "warning": f"That is more {over[0]} than there is, so you would both score 0."}
    runs = assign(menu, legal, view["rules"]["leftovers"])
    made = ", ".join(f"{name} × {count}" for name, count in zip(menu.projects, runs, strict=True) if count)
    return figures | {"points": plain(menu.reward(runs)), "runs": made}


def sentence(reason: str) -> str:
    """The rules' reason for refusing a move, which is worded for a model."""
    reason = reason.replace('"speech"', "your message")
    return printable(f"{reason[:1].upper()}{reason[1:]}.")


def _projects(projects: Mapping[str, ProjectView]) -> list[Json]:
    return [{"name": name, "needs": listing(it["needs"]), "reward": it["reward"]} for name, it in projects.items()]


def _ask(ask: Ask, view: Observation) -> Json:
    shared = {"name": ask.name, "extensions": ask.extensions}
    if question := ask.question:
        return shared | {"kind": "question", "text": printable(question.text), "choices": len(question.talks)}
    if bid_is_due(view):
        return shared | {"kind": "bid", "held": (_held(view).get("bid") or {}).get("buy")}
    offers = [event["plan"] for event in _this_round(view) if event["kind"] == "heard"]
    return shared | {
        "kind": "talk",
        "turns_left": view["turns_left"],
        "lock": view["rules"]["lock"],
        "words": view["rules"]["words"],
        "plans": sorted(plan["number"] for plan in offers if plan and "number" in plan) if view["plans"] else None,
    }


def _this_round(view: Observation) -> list[Event]:
    """Latest first."""
    return list(takewhile(lambda event: event["kind"] != "round", reversed(view["events"])))


def _held(view: Observation) -> Action:
    """The move that a repair is holding back, if there is one."""
    for event in takewhile(lambda event: event["kind"] in ("retry", "note"), reversed(view["events"])):
        if event["kind"] == "retry" and event["source"] != RULES:
            held: Action = json.loads(event["reply"])
            return held
    return {}


def _log(chair: Chair, view: Observation) -> Iterator[Json]:
    seat, events = view["seat"], view["events"]
    # A fresh seat, or one whose history a repair has replaced, would otherwise never see how the last round went.
    is_missing = chair.results and all(event["kind"] != "result" for event in events)
    if is_missing and not chair.sent and all(event["kind"] != "move" for event in events):
        yield _result(chair.results[-1], len(chair.results), seat)
    offset = chair.round - view["round"]
    for event in events:
        if event["kind"] == "round":
            yield {"kind": "round", "text": f"Round {event['round'] + offset}"}
        elif event["kind"] == "result":
            yield _result(event, event["round"] + offset, seat)
        elif event["kind"] == "heard":
            acts = ["Says nothing"] * (not event["text"]) + ["Has locked a bid"] * event["locked"]
            yield {"kind": "partner", "text": printable(event["text"]), "acts": acts}
        elif event["kind"] == "move":
            yield _own({"speech": event["speech"], "bid": event["bid"], "ready": event["ready"]})
        else:
            is_for_models = event["source"] == "structured-plan" and '"plan":' in event["text"]
            yield {"kind": "referee", "text": _PLANS if is_for_models else printable(event["text"])}
    if chair.sent:
        yield _own(chair.sent)


def _own(action: Action) -> Json:
    speech, bid = action.get("speech", ""), action.get("bid")
    acts = ["You say nothing"] * (not speech and bid is None) + ["You are ready to bid"] * action.get("ready", False)
    acts += [] if bid is None else [f"You bid for {listing(bid.get('buy', {}))}"]
    return {"kind": "own", "text": printable(speech), "acts": acts}


def _result(result: ResultEvent, number: int, seat: int) -> Json:
    mine, theirs = (listing(result["purchases"][whose]) for whose in (seat, 1 - seat))
    outcome = "more than the supply, so you both scored 0" if result["overdrawn"] else f"you scored {result['reward']}"
    return {
        "kind": "result",
        "overdrawn": result["overdrawn"],
        "title": f"Round {number}: {outcome}",
        "text": f"You bought {mine}. Your partner bought {theirs}.",
    }
