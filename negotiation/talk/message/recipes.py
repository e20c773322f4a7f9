"""The projects that a speaker discloses as its own: their names, needs and rewards."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from negotiation.talk.message.frames import Frame
from negotiation.talk.parsing import Clause, Term, at
from negotiation.talk.records import Recipe

_NAMES_A_PROJECT = frozenset({"project", "needs", "pays", "is"})


@dataclass(slots=True)
class _Draft:
    name: str | None
    mine: bool
    is_project: bool = False  # more than a passing mention of goods or points
    needs: dict[str, int] = field(default_factory=dict)
    reward: int | float | None = None


def read_recipes(frames: list[Frame], text: str) -> tuple[Recipe, ...]:
    return tuple(
        Recipe(draft.name, draft.needs, draft.reward)
        for draft in _drafts(frames, text)
        if draft.mine and draft.is_project and (draft.needs or draft.reward is not None)
    )


def _drafts(frames: list[Frame], text: str) -> Iterator[_Draft]:
    draft: _Draft | None = None
    distance = 0  # sentences since the draft was last added to
    for frame in frames:
        clause = frame.clause
        distance += clause is frame.utterance.clauses[0]
        if frame.stance != "recipe" and "score" not in clause.cues and "project" not in clause.cues:
            continue
        needs = _needs(clause) if frame.stance == "recipe" else {}
        reward, name = _reward(clause, has_needs=bool(needs)), _name(frame, text)
        is_near = distance == 0 or (distance == 1 and (not frame.named or "per_run" in clause.cues))
        starts_anew = "project" in clause.cues or bool(needs and (clause.lead or distance))
        if not draft or not is_near or _is_full(draft, name, reward, starts_anew=starts_anew):
            if draft:
                yield draft
            draft = _Draft(name, _is_mine(frame))
        draft.name = draft.name or name
        draft.needs |= needs
        draft.reward = reward if draft.reward is None else draft.reward
        draft.is_project = draft.is_project or _is_project(draft, frame)
        distance = 0
    if draft:
        yield draft


def _is_full(draft: _Draft, name: str | None, reward: float | None, *, starts_anew: bool) -> bool:
    """Whether a clause must be about the next project, because the draft already has what it gives."""
    if name and draft.name and name != draft.name:
        return True
    return (starts_anew and bool(draft.needs)) or (reward is not None and draft.reward is not None)


def _is_project(draft: _Draft, frame: Frame) -> bool:
    cues = frame.clause.cues
    if cues & {"project", "per_run"} or (draft.needs and draft.reward is not None):
        return True
    if frame.clause.terms[0].word in ("that", "this") and not frame.before:
        return False  # "this uses all 9 cocoa"
    if draft.needs:
        return bool(draft.name or cues & {"me", "count", "needs"} or frame.repeated)
    if cues.isdisjoint(("past", "tally")) and _is_a_rate(frame):
        return True
    return "past" not in cues and ("for_both" in cues or (len(draft.name or "") > 1 and "pays" in frame.utterance.cues))


def _is_a_rate(frame: Frame) -> bool:
    """As in "16 points per pot" and "for my lodge, which is worth 22"."""
    clause, before = frame.clause, frame.before
    for term, after in pairwise(clause.terms):
        if "score" in term.cues and after.word in ("per", "for each"):
            return "round" not in clause.cues
    owner = before.clause.terms[-3:] if before and "pays" in clause.cues and len(clause.terms) <= 4 else []
    return [term.word for term in owner[:2]] == ["for", "my"]


def _is_mine(frame: Frame) -> bool:
    clause = frame.clause
    if "if" in clause.opener or (frame.utterance.question and "me" not in clause.cues and "is" in clause.opener):
        return False
    owners = [term for term in clause.lead if term.cues & {"me", "you"}]
    owners = [term for term in owners if "possessive" in term.cues] or owners
    return "me" in owners[-1].cues if owners else frame.buyer != "you"


def _needs(clause: Clause) -> dict[str, int]:
    verb = next((term.start for term in clause.terms if "needs" in term.cues), 0)
    amounts = [amount for amount in clause.quantities if amount.kind == "units" and amount.units]
    amounts = [amount for amount in amounts if amount.start >= verb] or amounts
    return {amount.resource: amount.units for amount in amounts if amount.resource}


def _reward(clause: Clause, *, has_needs: bool) -> int | float | None:
    for index, term in enumerate(clause.terms):
        follows_goods = has_needs and "number" in term.cues and at(clause.terms, index - 1).word in ("for", "into")
        if "score" in term.cues or follows_goods:
            return term.value
    return None


def _name(frame: Frame, text: str) -> str | None:
    """Finds "project_a", "Project A", "my paella project", "my stone wall needs" and the "Mill" of "Mill: 2 wood"."""
    terms = frame.clause.terms
    for index, term in enumerate(terms):
        after = at(terms, index + 1)
        if "name" in term.cues:
            return text[term.start : term.end]
        if "project" in term.cues and after.word in ("a", "b", "c", "d", "e"):
            return text[term.start : after.end]
        if term.word == "project" and not after.cues and (text[after.start].isupper() or after is terms[-1]):
            return _words_before(terms, index + 1 + sum(not later.cues for later in terms[index + 1 : index + 3]), text)
        if term.cues & _NAMES_A_PROJECT and (
            name := _words_before(terms, index - ("run" in at(terms, index - 1).cues), text)
        ):
            return name
    label = frame.before.clause if frame.before and not frame.clause.lead else None
    return _words_before(label.terms, len(label.terms), text) if label and len(label.terms) <= 4 else None


def _words_before(terms: list[Term], end: int, text: str) -> str | None:
    """The unknown words and bare resource names that end at `end`."""
    start = end
    while start > max(0, end - 4) and _could_be_in_a_name(terms[start - 1]):
        start -= 1
    return text[terms[start].start : terms[end - 1].end] if start < end else None


def _could_be_in_a_name(term: Term) -> bool:
    return term.amount.kind == "named" if term.amount else not term.cues and term.word.isalnum()
