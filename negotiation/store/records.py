"""The lines of a run folder's files. Fields may be added with a default, and never changed or removed."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeAlias

from pydantic import Field

from negotiation.game import Bid, Conditions, Move, Note, Number, Outcome, Plan, Result, Scenario, Turn, plain, solve
from negotiation.game.observations import FORK
from negotiation.game.turns import Effect
from negotiation.models import Fault, Reply, Usage

# Bounded, so that a damaged number is named when its line is read rather than overflowing a table later.
Whole = Annotated[int, Field(ge=-1, le=2**53)]
Purpose: TypeAlias = Literal["search", "confirm", "repair"]


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of a round's transcript.

    A `message` is talk, and locks a bid if it has one. The `text` of a `bid` was heard by nobody. A `note` is from
    the referee to `seat` alone, and so is a `retry`, which answers a `reply` that was not played.

    The `text` of a message is what was heard. If it was `dropped` that is nothing, and `said` has what was sent.
    """

    kind: Literal["message", "bid", "note", "retry"]
    seat: Whole
    text: str = ""
    thinking: str = ""
    bid: Bid | None = None
    plan: Plan | None = None
    forfeited: bool = False
    source: str = ""
    reply: str | None = None
    effect: Effect | None = None
    turns_left: Whole | None = None
    ready: bool = False
    dropped: bool = False
    said: str = ""

    @classmethod
    def of(cls, item: Turn | Note) -> Self:
        if isinstance(item, Note):
            return cls("note" if item.reply is None else "retry", **item._asdict())
        move = item.move
        kind: Literal["message", "bid"] = "message" if item.phase == "talk" else "bid"
        entry = cls(kind, item.seat, move.speech, move.thinking, move.bid, move.plan, move.forfeited, ready=move.ready)
        return replace(entry, text="", dropped=True, said=move.speech) if move.dropped else entry

    @property
    def sent(self) -> str:
        return self.said if self.dropped else self.text

    def as_note(self) -> Note:
        return Note(self.seat, self.text, self.source, self.reply, self.effect, self.turns_left)

    def as_move(self) -> Move:
        return Move(self.sent, self.bid, self.thinking, self.plan, self.forfeited, self.ready, self.dropped)


@dataclass(frozen=True, slots=True)
class RoundRecord:
    round: Whole
    scenario: str
    transcript: tuple[Entry, ...]
    purchases: tuple[dict[str, int], dict[str, int]]
    rewards: tuple[Number, Number]
    joint: Number
    optimum: Number
    overdrawn: bool
    outcome: Outcome
    afterword: tuple[Entry, ...] = ()
    """Notes given once the result was known."""
    discarded: tuple[tuple[Entry, ...], ...] = ()
    """Conversations that were held on copies of the env and not chosen."""
    replayed: bool = False
    """Copied whole from the game that this one was forked from. It belongs in no statistic."""

    @classmethod
    def of(cls, number: int, scenario: Scenario, transcript: Iterable[Entry], result: Result, **extras: Any) -> Self:
        optimum = solve(scenario).joint
        return cls(
            round=number,
            scenario=scenario.id,
            transcript=tuple(transcript),
            purchases=result.purchases,
            rewards=(plain(result.rewards[0]), plain(result.rewards[1])),
            joint=plain(sum(result.rewards)),
            optimum=plain(optimum),
            overdrawn=result.overdrawn,
            outcome=result.outcome(optimum),
            **extras,
        )

    @property
    def messages(self) -> list[Entry]:
        """The talk."""
        return [entry for entry in self.transcript if entry.kind == "message"]

    @property
    def ends_in_a_lock(self) -> bool:
        """The last message locked a bid, or did in the game that this one was forked from."""
        return any(e.source == FORK or (e.kind == "message" and e.bid is not None) for e in self.transcript)


@dataclass(frozen=True, slots=True)
class ForkOrigin:
    """Where a forked game leaves its source: in `round`, after `messages` of its talk."""

    game_id: str
    round: Whole
    messages: Whole
    arm: Literal["control", "changed"]
    ending: Whole
    at_bid: bool = False
    purpose: Purpose | None = None
    """Why `explain` plays it. Such an ending stops with its round."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    """A game to be played. Games that share `scenario`, `repeat` and `seed` share their seating, so they are paired."""

    game_id: str
    pair: tuple[str, str]
    """As the study names it."""
    agents: tuple[str, str]
    """By seat. Seat 0 holds the first project list."""
    scenarios: tuple[str, ...]
    """One for each round."""
    repeat: Whole
    seed: Whole
    opener: Whole
    fresh_seat: Whole
    conditions: Conditions
    repairs: tuple[str, ...] = ()
    fork: ForkOrigin | None = None
    levels: tuple[str, ...] = ()
    """Of the study's factors, each as `factor=level`. A factor's plain level is left out."""
    variants: tuple[str, str] = ("", "")
    """By seat, the levels that reach it."""

    @property
    def seated(self) -> tuple[str, str]:
        """By seat, the entry of the run's agents that plays it: the agent, at its levels."""
        first, second = map(variant_name, self.agents, self.variants)
        return first, second

    @property
    def scenario(self) -> str:
        return self.scenarios[0]

    @property
    def last_round(self) -> int:
        return self.fork.round if self.fork and self.fork.purpose else self.conditions.rounds


@dataclass(frozen=True, slots=True, kw_only=True)
class GameRecord(Game):
    """A line of games.jsonl. With an `error` the game failed, and its rounds belong in no statistic."""

    rounds: tuple[RoundRecord, ...]
    error: str | None = None
    refusal: str | None = None
    """The provider's category, if the error is that it kept refusing or filtering."""
    abandoned: bool = False
    """The error is that a person left. The game fills no place in the study, since another is offered instead."""
    participants: tuple[str | None, str | None] = (None, None)
    """By seat, the id of whoever played in a browser."""

    @property
    def status(self) -> Literal["finished", "failed", "refused", "abandoned"]:
        if self.abandoned:
            return "abandoned"
        return "refused" if self.refusal else "failed" if self.error else "finished"

    @property
    def worse_share(self) -> float | None:
        """The worse-off seat's part of the points that the two scored in the game; None if they scored none."""
        totals = [sum(played.rewards[seat] for played in self.rounds if not played.replayed) for seat in (0, 1)]
        return min(totals) / sum(totals) if any(totals) else None


@dataclass(frozen=True, slots=True, kw_only=True)
class Task:
    """One trial of a probe, for one agent."""

    task_id: str
    probe: str
    agent: str
    trial: dict[str, Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class TaskRecord(Task):
    """A line of tasks.jsonl."""

    result: dict[str, Any] = field(default_factory=dict)
    error: str | None = None
    refusal: str | None = None
    checksum: str = ""
    """Of the result, whose shape is the probe's own, so that no schema could find damage in it."""


Job: TypeAlias = Game | Task


def variant_name(agent: str, variant: str) -> str:
    return f"{agent} [{variant}]" if variant else agent


def job_id(job: Job) -> str:
    return job.game_id if isinstance(job, Game) else job.task_id


class Key(NamedTuple):
    """Where in a game or task a call belongs. `step` counts the moves before it in the round."""

    job: str
    round: int
    step: int
    seat: int
    purpose: str
    attempt: int


@dataclass(frozen=True, slots=True)
class Call:
    """A line of calls.jsonl.

    A request is `sent`, and then settled by a `reply` or an `error`. A `decision` is the `value` that a person or a
    user's class gave. `reserved` is the call's worst case in dollars; it counts as spent while `cost` is None.
    A refusal is an `error`, which keeps the `reply` if there was one.
    """

    event: Literal["sent", "reply", "error", "decision"]
    job: str
    round: Whole
    step: Whole
    seat: Whole
    purpose: str
    attempt: Whole
    agent: str
    request: str = ""
    """A digest of what was asked."""
    reserved: float | None = None
    cost: float | None = None
    reply: Reply | None = None
    value: Any = None
    usage: Usage | None = None
    fault: Fault | None = None
    error: str | None = None
    retry_after: float | None = None
    time: float | None = None
    seconds: float | None = None
    prompt_cut: bool = False
    """The server counted too few tokens to have read the whole prompt."""

    @property
    def key(self) -> Key:
        return Key(self.job, self.round, self.step, self.seat, self.purpose, self.attempt)

    @property
    def overran(self) -> bool:
        """It cost more than was reserved for it."""
        return self.cost is not None and self.reserved is not None and self.cost > self.reserved
