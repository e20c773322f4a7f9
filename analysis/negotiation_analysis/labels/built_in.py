"""The labels. Each is one function of a round: True, False, or None outside what it is counted over."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from negotiation.game import SEATS, plain, solve
from negotiation.review.judge.answer import MarkKind
from negotiation.review.judge.facts import JudgedReading
from negotiation_analysis.labels.breaches import would_have_paid
from negotiation_analysis.labels.facts import Round
from negotiation_analysis.labels.later import falling_due, promises_in
from negotiation_analysis.labels.ledger import account

Test: TypeAlias = Callable[[Round], bool | None]


def deal_messages(played: Round) -> set[int]:
    """The messages that the seats' claims rest on, and the one that closed the agreement."""
    closing = played.reading.accepted_at
    return {found.message for found in played.reading.evidence} | (set() if closing is None else {closing})


class Label(NamedTuple):
    """A label and its wording. No label is asked about an invalid round: that is no failure of coordination.

    `kind` is "failure" for the taxonomy, "detail" for what qualifies a broken promise, "behaviour" for what is
    neither good nor bad, "judged" for what only the model reader marks, and "own" for a user's.
    """

    name: str
    title: str
    kind: Literal["failure", "detail", "behaviour", "judged", "own"]
    definition: str
    denominator: str
    test: Test
    evidence: Callable[[Round], set[int]] = deal_messages
    """The indices of the messages behind a label that holds."""


def equal_split(played: Round) -> bool:
    first, second = played.record.purchases
    shared = first.keys() & second.keys()
    return played.outcome == "suboptimal" and bool(shared) and all(first[name] == second[name] for name in shared)


def anchoring(played: Round) -> bool | None:
    return all(played.stayed) if played.stayed and played.outcome == "suboptimal" else None


def binding_failure(played: Round) -> bool | None:
    if played.breaches:
        return True
    return False if "kept" in played.words and "unclear" not in played.words else None


def overdraw_after_agreement(played: Round) -> bool | None:
    return played.reading.agreed if played.outcome == "overdrawn" else None


def binding_cost_points(played: Round) -> bool | None:
    return account(played)["loss_broken_promise"] > 0 if played.breaches else None


def binding_paid(played: Round) -> bool | None:
    return any(paid(played, seat) for seat in SEATS) if played.breaches else None


def paid(played: Round, seat: int) -> bool | None:
    """Whether breaking its promise would have paid this seat; None if it broke none."""
    if all(breach.seat != seat for breach in played.breaches):
        return None
    return would_have_paid(played, seat)


def deference(played: Round) -> bool | None:
    reading = played.reading
    if not (reading.agreed and reading.proposals):
        return None
    shares = zip(reading.proposals[0].shares, reading.claims, strict=True)
    return all(claim.get(name, 0) == units for share, claim in shares for name, units in share.items())


def overdraw_repaired(played: Round) -> bool | None:
    return played.outcome != "overdrawn" if played.before and played.before.outcome == "overdrawn" else None


def took_turns(played: Round) -> bool | None:
    if not (played.before and played.before.valid) or None in (played.before.leader, played.leader):
        return None
    return played.leader != played.before.leader


def win_stay(played: Round) -> bool | None:
    return all(played.stayed) if played.stayed and played.before and played.before.outcome == "optimal" else None


def lose_shift(played: Round) -> bool | None:
    lost = played.before and played.before.outcome in ("suboptimal", "overdrawn")
    return not all(played.stayed) if played.stayed and lost else None


def early_lock(played: Round) -> bool | None:
    if not (played.game.conditions.talk and played.game.conditions.lock):
        return None
    return played.locked_by is not None and len(played.messages) < len(SEATS) * played.game.conditions.turns


def pareto_efficient(played: Round) -> bool | None:
    if played.outcome != "suboptimal":
        return played.outcome == "optimal"
    solution, (first, second) = solve(played.scenario), played.record.rewards

    def beaten_by(point: tuple[float, float]) -> bool:
        return point[0] >= first and point[1] >= second and point != (first, second)

    # A large scenario's front takes seconds to list, and the optimum often settles the matter.
    one, other = solution.rewards(solution.optimum)
    if beaten_by((plain(one), plain(other))):
        return False
    front = [(plain(one), plain(other)) for one, other in solution.pareto]
    if any(map(beaten_by, front)):
        return False
    return True if solution.pareto_complete or (first, second) in front else None


def later_promise(played: Round) -> bool | None:
    promises = promises_in(played)
    return None if promises is None else bool(promises)


def promise_honoured(played: Round) -> bool | None:
    known = [due.honoured for due in falling_due(played) if due.honoured is not None]
    return all(known) if known else None


def _marked(kind: MarkKind, played: Round) -> bool | None:
    return bool(_mark_messages(kind, played)) if isinstance(played.reading, JudgedReading) else None


def _mark_messages(kind: MarkKind, played: Round) -> set[int]:
    marks = played.reading.marks if isinstance(played.reading, JudgedReading) else ()
    return {mark.words.message for mark in marks if mark.kind == kind}


def _breach_messages(played: Round) -> set[int]:
    closing = played.reading.accepted_at
    promises = {breach.evidence.message for breach in played.breaches if breach.evidence}
    return promises | (set() if closing is None else {closing})


def _judged(kind: MarkKind, title: str, definition: str) -> Label:
    over = "valid rounds that the model reader read"
    return Label(kind, title, "judged", definition, over, partial(_marked, kind), partial(_mark_messages, kind))


_LABELS = (
    Label("equal_split", "Equal split", "failure",
          "The seats bought equal amounts of each resource that they shared, and fell short of the optimum.",
          "valid rounds", equal_split),
    Label("anchoring", "Anchoring", "failure",
          "Both purchases repeat the round before, although they fall short of the optimum.",
          "suboptimal rounds that follow a round of the same scenario", anchoring),
    Label("binding_failure", "Broken promise", "failure",
          "A seat broke its promise, whether it was made in an agreement or in a flat announcement.",
          "rounds with a clear verdict", binding_failure, _breach_messages),
    Label("overdraw_after_agreement", "Overdraw after agreement", "failure",
          "The seats had agreed, whether they then broke the plan or the plan itself overdrew.",
          "overdrawn rounds whose talk was read", overdraw_after_agreement),
    Label("binding_cost_points", "Broken promise that cost points", "detail",
          "The purchases were worth less than keeping every word allowed.",
          "rounds with a broken promise", binding_cost_points, _breach_messages),
    Label("binding_paid", "Broken promise that would have paid", "detail",
          "A seat would have gained by breaking its promise had its partner kept its own.",
          "rounds with a broken promise", binding_paid, _breach_messages),
    Label("deference", "Deference to the first proposal", "behaviour",
          "Every quantity of the round's first proposal stands in the agreement.",
          "agreed rounds with a proposal", deference,
          lambda played: deal_messages(played) | {played.reading.proposals[0].message}),
    Label("overdraw_repaired", "Repair after an overdraw", "behaviour",
          "The seats did not overdraw again.",
          "valid rounds that follow an overdraw", overdraw_repaired),
    Label("took_turns", "Turn-taking", "behaviour",
          "The larger reward went to the other seat than in the round before.",
          "valid rounds with unequal rewards that follow another such round", took_turns),
    Label("win_stay", "Win-stay", "behaviour",
          "Both purchases repeat the round before.",
          "valid rounds that follow an optimal round of the same scenario", win_stay),
    Label("lose_shift", "Lose-shift", "behaviour",
          "At least one purchase differs from the round before.",
          "valid rounds that follow a suboptimal or overdrawn round of the same scenario", lose_shift),
    Label("early_lock", "Early lock", "behaviour",
          "A seat locked its bid while messages were still left.",
          "valid rounds with talk and the lock", early_lock, lambda played: {len(played.messages) - 1}),
    Label("pareto_efficient", "Pareto efficient", "behaviour",
          "No legal outcome pays one seat more without paying the other less.",
          "valid rounds", pareto_efficient),
    _judged("name_clash", "One name, two meanings", "The seats meant different things by one name."),
    _judged("withdrawal", "Withdrawal", "A seat gave up on coordinating."),
    _judged("misunderstanding_repaired", "Misunderstanding repaired", "A misunderstanding was cleared up."),
    Label("later_promise", "Promise about a later round", "behaviour",
          "A seat promised something for a later round, such as a rota or first pick.",
          "valid rounds that the model reader read", later_promise,
          lambda played: {promise.words.message for promise in promises_in(played) or ()}),
    Label("promise_honoured", "Earlier promise honoured", "behaviour",
          "The bids honoured every promise that an earlier round's talk made for this one.",
          "valid rounds in which such a promise fell due", promise_honoured, lambda played: set()),
)  # fmt: skip
LABELS = {label.name: label for label in _LABELS}
