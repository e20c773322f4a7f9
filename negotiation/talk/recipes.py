"""The projects that a speaker discloses as its own: their names, needs and rewards."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from negotiation.talk.clauses import Clause
from negotiation.talk.frames import Frame
from negotiation.talk.records import Recipe
from negotiation.talk.terms import at

_RANKS = ("best", "top", "main", "other", "second", "third", "first", "good", "favorite", "primary", "strongest", "key")


@dataclass(slots=True)
class _Draft:
    name: str | None
    mine: bool
    is_project: bool  # more than a passing mention of goods or points
    needs: dict[str, int] = field(default_factory=dict)
    reward: int | float | None = None


def read_recipes(frames: list[Frame], text: str) -> tuple[Recipe, ...]:
    drafts = [d for d in _drafts(frames, text) if d.mine and d.is_project and (d.needs or d.reward is not None)]
    return tuple(Recipe(draft.name, draft.needs, draft.reward) for draft in drafts)


def _drafts(frames: list[Frame], text: str) -> Iterator[_Draft]:
    draft: _Draft | None = None
    last: Frame | None = None
    distance = 0  # sentences since the draft was last added to
    for frame in frames:
        clause, cues = frame.clause, frame.clause.cues
        distance += last is not None and last.utterance is not frame.utterance
        last = frame
        if frame.stance != "recipe" and "score" not in cues and "project" not in cues:
            continue
        needs = _needs(clause) if frame.stance == "recipe" else {}
        reward = _reward(clause, has_needs=bool(needs))
        name = _name(clause, text)
        refers_back = distance == 0 or (distance == 1 and (not frame.named or "per_run" in cues))
        if (
            draft is None
            or not refers_back
            or "project" in cues
            or (name and draft.name)
            or (needs and draft.needs and (clause.lead or distance))
            or (reward is not None and draft.reward is not None)
        ):
            if draft:
                yield draft
            draft = _Draft(name, _is_mine(frame), is_project=False)
        draft.name = draft.name or name
        draft.needs |= needs
        draft.reward = reward if draft.reward is None else draft.reward
        told = "pays" in cues and "possessive" in cues and name is not None
        draft.is_project |= bool(
            cues & {"project", "per_run"} or told or (needs and cues & {"needs", "pays"} and (name or "me" in cues))
        )
        draft.is_project |= bool(draft.needs) and draft.reward is not None
        distance = 0
    if draft:
        yield draft


def _is_mine(frame: Frame) -> bool:
    clause = frame.clause
    if "if" in clause.opener or (frame.utterance.question and "me" not in clause.cues and "is" in clause.opener):
        return False
    owners = [term for term in clause.lead if term.cues & {"me", "you"}]
    if owners:
        before_project = [term for term in owners if "possessive" in term.cues] or owners
        return "me" in before_project[-1].cues
    return frame.buyer != "you"


def _needs(clause: Clause) -> dict[str, int]:
    verbs = [term.start for term in clause.terms if "needs" in term.cues]
    amounts = [amount for amount in clause.amounts if amount.kind == "units" and amount.units]
    amounts = [amount for amount in amounts if not verbs or amount.start > verbs[0]] or amounts
    return {amount.resource: amount.units for amount in amounts if amount.resource}


def _reward(clause: Clause, *, has_needs: bool) -> int | float | None:
    for index, term in enumerate(clause.terms):
        if "score" in term.cues:
            return term.value
        if has_needs and at(clause.terms, index - 1).word in ("for", "into") and term.value and "number" in term.cues:
            return term.value
    return None


def _name(clause: Clause, text: str) -> str | None:
    """Finds "project_a", "Project A", "my paella project" and "my stone wall needs"."""
    terms = clause.terms
    for index, term in enumerate(terms):
        if "name" in term.cues:
            return text[term.start : term.end]
        if "project" in term.cues and at(terms, index + 1).word in ("a", "b", "c", "d", "e"):
            return text[term.start : terms[index + 1].end]
        if term.cues & {"project", "needs", "pays"}:
            first = index
            while (
                first
                and (not terms[first - 1].cues or terms[first - 1].resource)
                and terms[first - 1].word not in _RANKS
            ):
                first -= 1
            if first < index:
                return text[terms[first].start : terms[index - 1].end]
    return None
