"""Turn order, as pure functions over an immutable state."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Literal, NamedTuple, TypeAlias, TypeVar, cast

from negotiation.game.amounts import plain
from negotiation.game.conditions import Setup
from negotiation.game.moves import Bid, Move
from negotiation.game.observations import (
    Event,
    Observation,
    Phase,
    ResultEvent,
    RoundEvent,
    Rules,
    market_for,
    rules_for,
)
from negotiation.game.scenario import Scenario
from negotiation.game.scoring import Result, settle

SEATS = (0, 1)
_MOVING = ("talk", "bid")
T = TypeVar("T")
Effect: TypeAlias = Literal["replace_history", "allow_plans", "follow_message"]
"""A note that is to `follow_message` is about the message before it, and belongs with that in a fork."""


class Note(NamedTuple):
    """Private words from the referee to one seat. With `reply`, they answer a move that was not played."""

    seat: int
    text: str
    source: str
    reply: str | None = None
    effect: Effect | None = None
    turns_left: int | None = None
    """Shortens the seat's talk in this round. Given as 0 to both seats, it ends the talk."""


class Turn(NamedTuple):
    seat: int
    phase: Phase
    move: Move


class ClosedRound(NamedTuple):
    transcript: tuple[Turn | Note, ...]
    result: Result
    views: tuple[Observation, Observation]
    """Each seat's last view of the round, result included, before any memory is wiped."""


class State(NamedTuple):
    setup: Setup
    closed: tuple[ClosedRound, ...]
    transcript: tuple[Turn | Note, ...]
    views: tuple[Observation, Observation]

    @property
    def round(self) -> int:
        return min(len(self.closed) + 1, self.setup.conditions.rounds)

    @property
    def scenario(self) -> Scenario:
        scenarios, finished = self.setup.scenarios, len(self.closed)
        return scenarios[finished if finished < self.setup.conditions.rounds else finished - 1]

    @property
    def messages(self) -> list[Turn]:
        """This round's talk so far, as it was sent."""
        return [item for item in self.transcript if isinstance(item, Turn)]

    @property
    def heard(self) -> tuple[tuple[int, str], ...]:
        """This round's talk as its listeners heard it. Shown to a seat, it would tell which of its own were dropped."""
        return tuple((turn.seat, "" if turn.move.dropped else turn.move.speech) for turn in self.messages)

    @property
    def movers(self) -> list[int]:
        """The seats whose move it is: the speaker, those who must bid, or nobody once the game is over."""
        first, second = self.views
        if first["phase"] in _MOVING:
            return [0, 1] if second["phase"] in _MOVING else [0]
        return [1] if second["phase"] in _MOVING else []


def start(setup: Setup) -> State:
    return State(setup, (), (), (_first_view(setup, 1, 0), _first_view(setup, 1, 1)))


def play(state: State, moves: Mapping[int, Move]) -> State:
    """Apply a legal move for each of `state.movers`. Any other move is ignored."""
    first, second = state.views
    if first["phase"] == "talk":
        return _speak(state, first, second, moves[0])
    if second["phase"] == "talk":
        return _speak(state, second, first, moves[1])
    return _close_round(state, {seat: moves[seat] for seat in state.movers})


def tell(state: State, note: Note) -> State:
    view = state.views[note.seat].copy()
    unanswered: tuple[Event, ...] = ()
    if note.effect == "replace_history":
        # What has come since the seat's last move in this round is not history yet.
        unanswered = tuple(takewhile(lambda event: event["kind"] in ("heard", "note"), reversed(view["events"])))[::-1]
        view["events"] = (_last_opening(view),)
        view["previous"] = None
    if note.turns_left is not None:
        view["turns_left"] = note.turns_left
        view["phase"] = view["phase"] if note.turns_left else "bid"
    view["plans"] |= note.effect == "allow_plans"
    event: Event = {"kind": "note", "source": note.source, "text": note.text}
    if note.reply is not None:
        event = {
            "kind": "retry",
            "phase": view["phase"],
            "turns_left": view["turns_left"],
            "source": note.source,
            "reply": note.reply,
            "text": note.text,
        }
    view["events"] += (event, *unanswered)
    views = _seated(note.seat, view, state.views[1 - note.seat])
    return State(state.setup, state.closed, (*state.transcript, note), views)


def _first_view(setup: Setup, number: int, seat: int) -> Observation:
    """A round's opening for a seat that remembers nothing."""
    market, rules = market_for(setup, number, seat), rules_for(setup, seat)
    return {
        **market,
        "seat": seat,
        "rules": rules,
        "phase": _opening_phase(rules),
        "turns_left": rules["turns"],
        "talk": (),
        "partner_locked": False,
        "plans": False,
        "previous": None,
        "events": (cast(Event, {"kind": "round", **market}),),
    }


def _next_view(setup: Setup, number: int, last: Observation) -> Observation:
    seat, rules = last["seat"], last["rules"]
    if setup.conditions.is_fresh(seat, setup.fresh_seat):
        return _first_view(setup, number, seat)
    view = last.copy()
    if setup.scenarios[number - 1] is setup.scenarios[number - 2]:
        # The market is the same, and building it anew is much of the cost of a short round.
        opening = _last_opening(last).copy()
        view["round"] = opening["round"] = number
    else:
        market = market_for(setup, number, seat)
        opening = cast(RoundEvent, {"kind": "round", **market})
        view = cast(Observation, {**view, **market})
    view["phase"], view["turns_left"] = _opening_phase(rules), rules["turns"]
    view["talk"], view["partner_locked"] = (), False
    view["events"] += (opening,)
    return view


def _opening_phase(rules: Rules) -> Phase:
    return "bid" if not rules["talk"] else "talk" if rules["opens"] else "wait"


def _last_opening(view: Observation) -> RoundEvent:
    for event in reversed(view["events"]):
        if event["kind"] == "round":
            return event
    raise AssertionError("a seat's events begin with a round")


def _speak(state: State, speaker: Observation, listener: Observation, move: Move) -> State:
    seat, speaker, listener = speaker["seat"], _moved(speaker, move), listener.copy()
    if state.setup.drops and move.dropped is None and (move.speech or move.plan):
        move = move._replace(dropped=(state.round, len(speaker["talk"]) + 1) in state.setup.drops)
    text, plan = ("", None) if move.dropped else (move.speech, move.plan)
    locked = move.bid is not None
    speaker["turns_left"] -= 1
    speaker["talk"] += ((seat, move.speech),)
    listener["talk"] += ((seat, text),)
    listener["events"] += ({"kind": "heard", "text": text, "locked": locked, "plan": plan},)
    listener["partner_locked"] = locked
    # Readiness goes to the referee and is never dropped, or the talk going on would tell a speaker of a drop.
    over = listener["turns_left"] == 0 or (move.ready and any(turn.move.ready for turn in state.messages[-1:]))
    speaker["phase"] = "bid" if over and not locked else "wait"
    listener["phase"] = "bid" if over or locked else "talk"
    transcript = (*state.transcript, Turn(seat, "talk", move))
    return State(state.setup, state.closed, transcript, _seated(seat, speaker, listener))


def _close_round(state: State, moves: dict[int, Move]) -> State:
    setup = state.setup
    transcript = (*state.transcript, *[Turn(seat, "bid", move) for seat, move in moves.items()])
    bids: list[Bid | None] = [None, None]
    for turn in transcript:
        if isinstance(turn, Turn) and turn.move.bid is not None:
            bids[turn.seat] = turn.move.bid
    result = settle(state.scenario, bids, setup.conditions.leftovers)
    views = _debrief(state.views[0], moves.get(0), result), _debrief(state.views[1], moves.get(1), result)
    closed = (*state.closed, ClosedRound(transcript, result, views))
    if len(closed) < setup.conditions.rounds:
        number = len(closed) + 1
        views = _next_view(setup, number, views[0]), _next_view(setup, number, views[1])
    return State(setup, closed, (), views)


def _moved(before: Observation, move: Move) -> Observation:
    view = before.copy()
    view["events"] += (
        {
            "kind": "move",
            "phase": view["phase"],
            "turns_left": view["turns_left"],
            "thinking": move.thinking,
            "speech": move.speech,
            "bid": move.bid,
            "plan": move.plan,
            "forfeited": move.forfeited,
            "ready": move.ready,
        },
    )
    return view


def _debrief(before: Observation, move: Move | None, result: Result) -> Observation:
    view = before.copy() if move is None else _moved(before, move)
    feedback: ResultEvent = {
        "kind": "result",
        "round": view["round"],
        "purchases": (dict(result.purchases[0]), dict(result.purchases[1])),
        "overdrawn": result.overdrawn,
        "reward": plain(result.rewards[view["seat"]]),
    }
    view["phase"] = "done"
    view["previous"] = feedback
    view["events"] += (feedback,)
    return view


def _seated(seat: int, own: T, other: T) -> tuple[T, T]:
    return (other, own) if seat else (own, other)
