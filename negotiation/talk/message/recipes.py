"""The projects that a speaker discloses as its own: their names, needs and rewards."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from negotiation.talk.parsing import Clause
from negotiation.talk.records import Recipe

# "project_a", and the words before the verb of "my paella project pays" and "my stone wall needs"
_NAME = "name pad* | (?<=project) unknown{1,2} | (unknown | goods (?=unknown)){1,4} (?= run? [project needs pays is])"
_NOT_MINE = "^ if | ^ [^me amount]* (?=you) possessive | ^ [^me amount]* you [^me amount]* (amount | $)"


@dataclass(slots=True)
class _Draft:
    name: str | None
    mine: bool
    is_project: bool = False  # more than a passing mention of goods or points
    needs: dict[str, int] = field(default_factory=dict)
    reward: int | float | None = None


def read_recipes(clauses: list[Clause]) -> tuple[Recipe, ...]:
    return tuple(
        Recipe(draft.name, draft.needs, draft.reward)
        for draft in _drafts(clauses)
        if draft.mine and draft.is_project and (draft.needs or draft.reward is not None)
    )


def _drafts(clauses: list[Clause]) -> Iterator[_Draft]:
    draft: _Draft | None = None
    distance = 0  # sentences since the draft was last added to
    for clause in clauses:
        cues = clause.form.cues
        distance += clause is clause.sentence.clauses[0]
        if clause.stance != "recipe" and cues.isdisjoint(("score", "project")):
            continue
        needs, reward, name = _needs(clause), _reward(clause), _name(clause)
        is_next = draft and ((needs and draft.needs) or (reward is not None and draft.reward is not None))
        if not draft or is_next or distance > 1 or (name and draft.name and name != draft.name):
            if draft:
                yield draft
            draft = _Draft(name, not clause.form.has(_NOT_MINE))
        draft.name = draft.name or name
        draft.needs |= needs
        draft.reward = reward if draft.reward is None else draft.reward
        draft.is_project = draft.is_project or _is_project(draft, clause)
        distance = 0
    if draft:
        yield draft


def _is_project(draft: _Draft, clause: Clause) -> bool:
    form = clause.form
    if form.has("[project per_run]") or (draft.needs and draft.reward is not None):
        return True
    if draft.needs:
        return bool(draft.name) or "count" in clause.sentence.cues or form.has("^ (?!that) .* [me count needs]")
    is_named = len(draft.name or "") > 1 and "pays" in clause.sentence.cues
    return "past" not in form.cues and ("for_both" in form.cues or is_named)


def _needs(clause: Clause) -> dict[str, int]:
    counted = (amount for amount in clause.amounts if clause.stance == "recipe" and amount.kind == "units")
    return {amount.resource: amount.units for amount in counted if amount.resource and amount.units}


def _reward(clause: Clause) -> int | float | None:
    if "score" in clause.form.cues:
        return clause.value("score")
    after = clause.sentence.clauses[-1]  # "| Mill | 2 wood | 8 |"
    is_cell = clause.amounts and after.amounts and "bar" in after.joint and after is not clause
    return after.amounts[0].units if is_cell else None


def _name(clause: Clause) -> str | None:
    """Failing its own words, the "Mill" of "Mill: 2 wood"."""
    found = clause.find(_NAME)
    if not found and clause.before and not clause.form.lead and len(clause.before.form.shape) <= 4:
        found = clause.before.find("[unknown goods]+ $")
    return clause.sentence.terms.written(*found.span()) if found else None
