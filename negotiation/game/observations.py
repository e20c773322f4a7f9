"""What a seat may know, as plain data. An agent gets this and nothing else."""

from itertools import takewhile
from typing import Annotated, Literal, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from negotiation.game.amounts import Number, exact, plain
from negotiation.game.conditions import Setup
from negotiation.game.menu import Menu
from negotiation.game.moves import Bid, Move, Plan, read_move
from negotiation.game.scenario import Player

RULES = "rules"
"""The source of a retry that follows an unusable reply."""
FORK = "fork"
"""The source of the note that ends the talk where a fork has undone a locked bid."""
Phase: TypeAlias = Literal["talk", "bid", "wait", "done"]
Seat = Annotated[int, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=0)]


class ProjectView(TypedDict):
    needs: dict[str, Count]
    reward: Number


class Rules(TypedDict):
    """`rounds` is 1 for a fresh seat. `partner_changes` tells the lasting seat of a shifting game."""

    rounds: Count
    talk: bool
    turns: Count
    opens: bool
    goal: Literal["own", "joint"]
    leftovers: Literal["best", "listed"]
    transparent: bool
    partner_changes: bool
    projects_change: bool
    lock: bool
    words: Count | None
    drop: float


class Market(TypedDict):
    """One round's scenario from one seat. `partner_projects` is None unless the game is transparent."""

    round: Count
    supply: dict[str, Count]
    costs: dict[str, Number]
    max_types: Count
    budget: Number
    partner_budget: Number
    projects: dict[str, ProjectView]
    partner_projects: dict[str, ProjectView] | None


class RoundEvent(Market):
    kind: Literal["round"]


class HeardEvent(TypedDict):
    """The partner's message, and whether it locked a bid. A dropped message looks just like silence."""

    kind: Literal["heard"]
    text: str
    locked: bool
    plan: Plan | None


class MoveEvent(TypedDict):
    """The seat's own move, with the phase and turns left when it was made."""

    kind: Literal["move"]
    phase: Phase
    turns_left: Count
    thinking: str
    speech: str
    bid: Bid | None
    plan: Plan | None
    forfeited: bool
    ready: bool


class RetryEvent(TypedDict):
    """The seat's own `reply`, which was not played, and the referee's `text` on why."""

    kind: Literal["retry"]
    phase: Phase
    turns_left: Count
    source: str
    reply: str
    text: str


class NoteEvent(TypedDict):
    """A note from the referee. `source` names the repair that wrote it."""

    kind: Literal["note"]
    source: str
    text: str


class ResultEvent(TypedDict):
    kind: Literal["result"]
    round: Count
    purchases: tuple[dict[str, Count], dict[str, Count]]
    overdrawn: bool
    reward: Number


Event: TypeAlias = RoundEvent | HeardEvent | MoveEvent | RetryEvent | NoteEvent | ResultEvent


class Observation(Market):
    """The market, and the fields below. Treat it as read-only."""

    seat: Seat
    rules: Rules
    phase: Phase
    turns_left: Count
    """Messages that the seat may still send this round."""
    talk: tuple[tuple[Seat, str], ...]
    """This round's messages, as `read_talk` takes them: the seat's own as sent, and the partner's as heard."""
    partner_locked: bool
    plans: bool
    """Whether a message may carry a structured plan."""
    previous: ResultEvent | None
    """The last result that the seat remembers."""
    events: tuple[Event, ...]
    """All that the seat remembers, oldest first."""


def rules_for(setup: Setup, seat: int) -> Rules:
    conditions = setup.conditions
    fresh = conditions.is_fresh(seat, setup.fresh_seat)
    return {
        "rounds": 1 if fresh else conditions.rounds,
        "talk": conditions.talk,
        "turns": conditions.turns if conditions.talk else 0,
        "opens": seat == setup.opener,
        "goal": conditions.goal,
        "leftovers": conditions.leftovers,
        "transparent": conditions.transparent,
        "partner_changes": not fresh and conditions.partner != "stable",
        "projects_change": not fresh and conditions.projects == "rotating",
        "lock": conditions.lock,
        "words": conditions.words,
        "drop": conditions.drop,
    }


def market_for(setup: Setup, round_number: int, seat: int) -> Market:
    scenario = setup.scenarios[round_number - 1]
    player, partner = scenario.players[seat], scenario.players[1 - seat]
    return {
        "round": 1 if setup.conditions.is_fresh(seat, setup.fresh_seat) else round_number,
        "supply": dict(scenario.supply),
        "costs": {name: plain(resource.cost) for name, resource in scenario.resources.items()},
        "max_types": scenario.max_types,
        "budget": plain(player.budget),
        "partner_budget": plain(partner.budget),
        "projects": projects_of(player),
        "partner_projects": projects_of(partner) if setup.conditions.transparent else None,
    }


def menu_from(market: Market, projects: dict[str, ProjectView], budget: Number) -> Menu:
    """A menu from what a seat sees or has been told: its own, or its partner's."""
    resources = tuple(market["supply"])
    return Menu(
        resources=resources,
        supply=tuple(market["supply"].values()),
        costs=tuple(map(exact, market["costs"].values())),
        max_types=market["max_types"],
        budget=exact(budget),
        projects=tuple(projects),
        needs=tuple(tuple(project["needs"].get(name, 0) for name in resources) for project in projects.values()),
        rewards=tuple(exact(project["reward"]) for project in projects.values()),
    )


def projects_of(player: Player) -> dict[str, ProjectView]:
    return {name: {"needs": dict(p.needs), "reward": plain(p.reward)} for name, p in player.projects.items()}


def shared_previous(view: Observation) -> tuple[dict[str, int], dict[str, int]] | None:
    """The last round's purchases if both seats remember them, which is what "same as last round" needs."""
    return view["previous"]["purchases"] if view["previous"] and not view["rules"]["partner_changes"] else None


def talk_ended_in_a_lock(view: Observation) -> bool:
    """Whether the last message locked a bid, or did in the game that this one was forked from."""
    if view["partner_locked"] or view["phase"] != "bid":
        return view["partner_locked"]
    this_round = takewhile(lambda event: event["kind"] != "round", reversed(view["events"]))
    return any(event["kind"] == "note" and event["source"] == FORK for event in this_round)


def move_for(view: Observation, action: object, menu: Menu, *, must_bid: bool) -> Move:
    """`read_move` under the rules of the seat that sees `view`."""
    rules = view["rules"]
    return read_move(action, menu, must_bid=must_bid, plans=view["plans"], lock=rules["lock"], words=rules["words"])


def bid_is_due(view: Observation) -> bool:
    """In the bidding phase, and while a repair holds back a bid that the seat locked during talk."""
    retries = takewhile(lambda event: event["kind"] in ("retry", "note"), reversed(view["events"]))
    return view["phase"] == "bid" or any(event["kind"] == "retry" and event["source"] != RULES for event in retries)
