"""How far a reader agrees with another reader, or with labels."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Self

import pandas as pd

from negotiation.game import SEATS
from negotiation_analysis.labels.facts import Round
from negotiation_analysis.run import Run
from negotiation_analysis.stats import mean
from negotiation_analysis.tables.columns import COUNT, NUMBER, TACTICS, TEXT, Column
from negotiation_analysis.tables.frames import Row, frame

FACTS = ("agreed", "claims", "binding_failure", *TACTICS)
AGREEMENT = {
    "fact": Column(TEXT, "`agreed` and `binding_failure` are by round, `claims` by seat and tactics by message."),
    "n": Column(COUNT, "Cases for which both sides have an answer."),
    "unread": Column(COUNT, "Cases left out because a side could not tell."),
    "same": Column(NUMBER, "The share of the `n` with the same answer; for claims, the same non-zero quantities."),
    "low": Column(NUMBER, "Its 95% interval, clustered like any other."),
    "high": Column(NUMBER, "The interval's upper end."),
    "kappa": Column(NUMBER, "Cohen's kappa; missing if both sides always give one and the same answer."),
    "precision": Column(NUMBER, "Of the cases that the reader finds, the share that the reference has too."),
    "recall": Column(NUMBER, "Of the cases that the reference has, the share that the reader finds."),
    "f1": Column(NUMBER, "Their harmonic mean."),
}


class View(NamedTuple):
    """What one side makes of a round. None is no answer."""

    agreed: bool | None
    claims: Sequence[Mapping[str, int]] | None
    broken: bool | None
    tactics: Sequence[Sequence[str] | None]

    @classmethod
    def of(cls, played: Round) -> Self:
        agreed = played.reading.agreed
        if agreed is None:
            return cls(None, None, None, played.tactics)
        broken = None if "unclear" in played.words and not played.breaches else bool(played.breaches)
        return cls(agreed, played.reading.claims, broken, played.tactics)


class Case(NamedTuple):
    played: Round
    fact: str
    reference: object
    read: object


def between_readers(reference: Run, other: Run) -> pd.DataFrame:
    """One row a fact, over the rounds with talk of one folder loaded with each reader. `AGREEMENT` has the columns."""
    shared = (
        played
        for key, played in other.facts.items()
        if key in reference.facts and is_comparable(played)
        # Where a judge left a round to the offline reader, that reader would only agree with itself.
        if reference.reader == other.reader or played.read_by != reference.facts[key].read_by
    )
    return tabulate(
        case
        for played in shared
        for case in cases(played, View.of(reference.facts[played.game.game_id, played.number]))
    )


def is_comparable(played: Round) -> bool:
    """Every reader is right about silence, and a fork's copies would count one round many times."""
    return not (played.heard.silent or played.record.replayed)


def cases(played: Round, reference: View) -> Iterator[Case]:
    read = View.of(played)
    yield Case(played, "agreed", reference.agreed, read.agreed)
    for seat in SEATS:
        yield Case(played, "claims", _claimed(reference, seat), _claimed(read, seat))
    if played.valid:
        yield Case(played, "binding_failure", reference.broken, read.broken)
    for message, theirs, mine in zip(played.messages, reference.tactics, read.tactics, strict=True):
        for tactic in TACTICS if message.text.strip() else ():
            yield Case(played, tactic, *(None if found is None else tactic in found for found in (theirs, mine)))


def tabulate(compared: Iterable[Case]) -> pd.DataFrame:
    by_fact: dict[str, list[Case]] = {fact: [] for fact in FACTS}
    for case in compared:
        by_fact.setdefault(case.fact, []).append(case)
    return frame((_row(fact, found) for fact, found in by_fact.items()), AGREEMENT)


def kappa(pairs: Sequence[tuple[bool, bool]]) -> float | None:
    """Cohen's kappa of two sides' yes-or-no answers."""
    total, same = len(pairs), sum(one == other for one, other in pairs)
    first, second = (sum(pair[side] for pair in pairs) for side in (0, 1))
    by_chance = first * second + (total - first) * (total - second)
    return _ratio(total * same - by_chance, total * total - by_chance)


def _row(fact: str, compared: list[Case]) -> Row:
    both = [case for case in compared if case.reference is not None and case.read is not None]
    rows = [(case.played.game.game_id, case.played.game.scenario, case.reference == case.read) for case in both]
    same = mean(pd.DataFrame(rows, columns=["game_id", "first_scenario", "same"]), "same")
    row: Row = {"fact": fact, "n": len(both), "unread": len(compared) - len(both)}
    row |= {"same": same.value, "low": same.low, "high": same.high}
    if fact == "claims":
        return row
    pairs = [(bool(case.reference), bool(case.read)) for case in both]
    hits, held, found = sum(map(all, pairs)), sum(pair[0] for pair in pairs), sum(pair[1] for pair in pairs)
    row |= {"precision": _ratio(hits, found), "recall": _ratio(hits, held), "f1": _ratio(2 * hits, held + found)}
    return row | {"kappa": kappa(pairs)}


def _claimed(view: View, seat: int) -> dict[str, int] | None:
    return None if view.claims is None else {name: units for name, units in view.claims[seat].items() if units}


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None
