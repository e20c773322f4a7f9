"""Audit a reader on one's own run: draw a blind sheet to label, then score the reader against it."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from random import Random
from typing import Annotated, Any

import pandas as pd
import yaml
from pydantic import Field

from negotiation import limits
from negotiation.errors import BadInput, unknown
from negotiation.files import read_document
from negotiation.game import SEATS, Frozen
from negotiation.game.moves import fold
from negotiation.review.judge.answer import Tactic
from negotiation.review.judge.facts import talk_id
from negotiation.review.judge.questions import OwnQuestion, extras
from negotiation.talk.promises import broken
from negotiation.text import printable
from negotiation_analysis.agreement.comparing import Case, View, cases, is_comparable, tabulate
from negotiation_analysis.labels.facts import Round
from negotiation_analysis.run import Run
from negotiation_analysis.tables.rows import verdict

# The rest of a document's limit is left for the labels.
_SHEET_BYTES = limits.FILE_BYTES * 3 // 4
_Units = dict[str, Annotated[int, Field(ge=0)]]


class _Message(Frozen):
    seat: int
    text: Any = None
    tactics: list[Tactic] | None = None


class _Labelled(Frozen):
    id: str
    supply: Any = None
    previous: Any = None
    locked: bool = False
    messages: list[_Message]
    claims: tuple[_Units, _Units] | None = None
    up_to: tuple[list[str], list[str]] = ([], [])
    agreed: bool | None = None
    announced: tuple[bool, bool] = (False, False)
    shown: Any = None
    labels: dict[str, bool | None] = Field(default_factory=dict)


class _Sheet(Frozen):
    rounds: list[_Labelled]


def draw(run: Run, size: int, seed: int) -> list[Round]:
    """A simple random sample of the run's distinct talks, or all of them if there are no more."""
    talks = [played for _, played in sorted(_by_id(run).items())]
    if not talks:
        raise BadInput(f"{run.path} holds no talk to audit.")
    return Random(seed).sample(talks, min(size, len(talks)))


def blank_sheet(talks: list[Round], questions: Sequence[OwnQuestion] = ()) -> str:
    """YAML with the rules for labelling on top. It names no game, agent or reading, and shows what a question did."""
    guide = files(__package__).joinpath("audit_guide.txt").read_text(encoding="utf-8")
    wordings = {question.name: " ".join(printable(question.text).split()) for question in questions}
    asked = "".join(f"# labels.{name}, true or false: {wording}\n" for name, wording in wordings.items())
    text = "\n".join([f"{asked}{guide}rounds:", *(_blank(played, questions) for played in talks)])
    if len(text.encode()) > _SHEET_BYTES:
        raise BadInput(f"A sheet of {len(talks)} such rounds is over {_SHEET_BYTES:,} bytes. Draw fewer with --rounds.")
    return text


def score(run: Run, sheet: Path) -> pd.DataFrame:
    """The run's reader against the labels, with the columns of `AGREEMENT`. A label left null is skipped."""
    found = [case for case in _cases(run, sheet) if case.reference is not None]
    if not found:
        raise BadInput(f"{sheet} has no labels yet. Fill in `agreed`, `claims` and `tactics`, as its top explains.")
    return tabulate(found)


def _blank(played: Round, questions: Sequence[OwnQuestion]) -> str:
    heard = played.heard
    entry = {
        "id": talk_id(heard),
        "supply": dict(heard.supply),
        "previous": heard.previous and [dict(bought) for bought in heard.previous],
        "locked": heard.locked,
    }
    lines = [f"{name}: {_inline(value)}" for name, value in entry.items()] + ["messages:"]
    for seat, text in heard.talk:
        quoted = yaml.safe_dump(printable(text), default_style='"', allow_unicode=True, width=float("inf")).strip()
        lines += [f"- seat: {seat}", f"  text: {quoted}", "  tactics: null"]
    lines += ["claims: null", "up_to: [[], []]", "agreed: null", "announced: [false, false]"]
    if shown := {part for question in questions for part in question.shown}:
        beside = {name: value for name, value in extras(shown, played.record, played.scenario).items() if value}
        lines.append(f"shown: {_inline(beside)}")
    if questions:
        lines.append(f"labels: {_inline(dict.fromkeys(question.name for question in questions))}")
    return "- " + "\n  ".join(lines) + "\n"


def _inline(value: object) -> str:
    return yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=float("inf"))[
        1:-2
    ]


def _by_id(run: Run) -> dict[str, Round]:
    return {talk_id(played.heard): played for played in run.facts.values() if is_comparable(played)}


def _cases(run: Run, sheet: Path) -> Iterator[Case]:
    rounds, seen = _by_id(run), set()
    for labelled in read_document(sheet, _Sheet).rounds:
        where, played = f"{sheet}: round {labelled.id[:40]}", rounds.get(labelled.id)
        if played is None:
            raise BadInput(f"{where} is not in {run.path}. Score a sheet against the run that it was drawn from.")
        if labelled.id in seen:
            raise BadInput(f"{where} is there twice.")
        if [message.seat for message in labelled.messages] != [message.seat for message in played.messages]:
            raise BadInput(f"{where} no longer has the messages that were drawn. Change only the labels.")
        seen.add(labelled.id)
        try:
            view = _view(labelled, played)
        except BadInput as error:
            raise BadInput(f"{where}: {error}") from None
        yield from cases(played, view)
        for name, answer in labelled.labels.items():
            if name not in run.labels:
                raise BadInput(f"{where}: {unknown('label', name, run.labels)}")
            yield Case(played, name, answer, verdict(run.labels[name], played))


def _view(labelled: _Labelled, played: Round) -> View:
    names = {fold(name): name for name in played.scenario.supply}

    def spelt(name: str) -> str:
        if fold(name) not in names:
            raise unknown("resource", name, names.values())
        return names[fold(name)]

    claims = labelled.claims and [{spelt(name): units for name, units in claim.items()} for claim in labelled.claims]
    ceilings = [list(map(spelt, capped)) for capped in labelled.up_to]
    breached = False if labelled.agreed is False and not any(labelled.announced) else None
    if labelled.agreed is not None and claims:
        bound = (seat for seat in SEATS if labelled.agreed or labelled.announced[seat])
        breached = any(_breaks(played, seat, claims, ceilings[seat], labelled.agreed) for seat in bound)
    return View(labelled.agreed, claims, breached, [message.tactics for message in labelled.messages])


def _breaks(played: Round, seat: int, claims: list[dict[str, int]], ceilings: list[str], agreed: bool) -> bool:
    """Its own claims, or what the agreed plan gives its partner."""
    theirs = {name: units for name, units in claims[1 - seat].items() if agreed and name not in claims[seat]}
    left = {name: max(played.scenario.supply[name] - units, 0) for name, units in theirs.items()}
    return bool(broken(claims[seat] | left, [*ceilings, *left], played.record.purchases[seat]))
