"""Turn order, as pure functions over an immutable state."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias, TypeVar, cast

from negotiation.game.amounts import plain
from negotiation.game.conditions import Setup
from negotiation.game.moves import Bid, Move
from negotiation.game.observations import Event, Observation, Phase, ResultEvent, market_for, rules_for
from negotiation.game.scenario import Scenario
from negotiation.game.scoring import Result, settle

SEATS = (0, 1)
T = TypeVar("T")
Effect: TypeAlias = Literal["replace_history", "allow_plans"]


class Note(NamedTuple):
    """Private words from the referee to one seat. With `reply`, they answer a move that was not played."""

    seat: int
    text: str
    source: str
    reply: str | None = None
    effect: Effect | None = None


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
        return self.setup.scenarios[self.round - 1]

    @property
    def movers(self) -> list[int]:
        """The seats whose move it is: the speaker, those who must bid, or nobody once the game is over."""
        return [seat for seat in SEATS if self.views[seat]["phase"] in ("talk", "bid")]


def start(setup: Setup) -> State:
    return State(setup, (), (), (_open_round(setup, 1, 0, None), _open_round(setup, 1, 1, None)))


def play(state: State, moves: Mapping[int, Move]) -> State:
    """Apply a legal move for each of `state.movers`. Any other move is ignored."""
    for seat in SEATS:
        if state.views[seat]["phase"] == "talk":
            return _speak(state, seat, moves[seat])
    return _close_round(state, {seat: moves[seat] for seat in state.movers})


def tell(state: State, note: Note) -> State:
    view = state.views[note.seat].copy()
    if note.effect == "replace_history":
        view["events"] = ([event for event in view["events"] if event["kind"] == "round"][-1],)
        view["previous"] = None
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
    view["events"] += (event,)
    views = _seated(note.seat, view, state.views[1 - note.seat])
    return State(state.setup, state.closed, (*state.transcript, note), views)


def _open_round(setup: Setup, number: int, seat: int, last: Observation | None) -> Observation:
    if setup.conditions.is_fresh(seat, setup.fresh_seat):
        last = None
    market, rules = market_for(setup, number, seat), rules_for(setup, seat)
    return {
        **market,
        "seat": seat,
        "rules": rules,
        "phase": "bid" if not rules["talk"] else "talk" if rules["opens"] else "wait",
        "turns_left": rules["turns"],
        "talk": (),
        "partner_locked": False,
        "plans": last["plans"] if last else False,
        "previous": last["previous"] if last else None,
        "events": (*(last["events"] if last else ()), cast(Event, {"kind": "round", **market})),
    }


def _speak(state: State, seat: int, move: Move) -> State:
    speaker, listener = _moved(state.views[seat], move), state.views[1 - seat].copy()
    locked = move.bid is not None
    speaker["turns_left"] -= 1
    speaker["talk"] = listener["talk"] = (*speaker["talk"], (seat, move.speech))
    listener["events"] += ({"kind": "heard", "text": move.speech, "locked": locked, "plan": move.plan},)
    listener["partner_locked"] = locked
    out_of_turns = listener["turns_left"] == 0
    speaker["phase"] = "bid" if out_of_turns and not locked else "wait"
    listener["phase"] = "bid" if out_of_turns or locked else "talk"
    transcript = (*state.transcript, Turn(seat, "talk", move))
    return State(state.setup, state.closed, transcript, _seated(seat, speaker, listener))


def _close_round(state: State, moves: dict[int, Move]) -> State:
    setup = state.setup
    transcript = (*state.transcript, *(Turn(seat, "bid", move) for seat, move in moves.items()))
    bids: list[Bid | None] = [None, None]
    for turn in transcript:
        if isinstance(turn, Turn) and turn.move.bid is not None:
            bids[turn.seat] = turn.move.bid
    result = settle(state.scenario, bids, setup.conditions.leftovers)
    views = _debrief(state.views[0], moves.get(0), result), _debrief(state.views[1], moves.get(1), result)
    closed = (*state.closed, ClosedRound(transcript, result, views))
    if len(closed) < setup.conditions.rounds:
        number = len(closed) + 1
        views = _open_round(setup, number, 0, views[0]), _open_round(setup, number, 1, views[1])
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
