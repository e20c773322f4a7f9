"""Build a conversation backwards from a true problem, so that the true answer is the one to give at its end."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from negotiation.probes.workshop import Fact, Problem, Supply, answer_to, misstated

Kind: TypeAlias = Literal["reveal", "revise", "redirect", "nothing"]

_TRIES_A_CHANGE = 12


class Change(NamedTuple):
    """One turn of the user's. `fact` is the one that it reveals or revises."""

    kind: Kind
    before: Problem
    after: Problem
    fact: Fact | None = None


class Story(NamedTuple):
    changes: list[Change]
    superseded: dict[int, Kind]
    """Each answer that missing a change leads to, with the kind of the first change that was missed."""


def build(truth: Problem, kinds: Sequence[Kind], random: Random) -> Story | None:
    """A story with these changes, each of which alters the answer; None if this attempt ran into a dead end.

    No earlier state of the problem has the true answer. Nor has the last state with any one change missed, a redirect
    aside that a later one replaces.
    """
    story, state = Story([], {}), truth
    for kind in reversed(kinds):
        if kind == "nothing":
            story.changes.insert(0, Change(kind, state, state))
            continue
        for _ in range(_TRIES_A_CHANGE):
            change = _undo(kind, state, story.changes, random)
            answers = {answer_to(change.before), answer_to(_missing(change, truth, story.changes))}
            if answers.isdisjoint({None, answer_to(truth), *story.superseded}):
                break
        else:
            return None
        story.changes.insert(0, change)
        story.superseded.update({answer: kind for answer in answers if answer is not None})
        state = change.before
    return story


def _undo(kind: Kind, state: Problem, later: Sequence[Change], random: Random) -> Change:
    if kind == "redirect":
        goals = ["builds", "material", *(fact.name for fact in state.facts if isinstance(fact, Supply))]
        asked = {state.goal, *(change.after.goal for change in later)}
        goal = random.choice([goal for goal in goals if goal not in asked] or goals)
        return Change(kind, state._replace(goal=goal), state)
    touched = {change.fact.name for change in later if change.fact}
    fact = random.choice([fact for fact in state.facts if fact.name not in touched])
    before = state.without(fact.name) if kind == "reveal" else state.having(misstated(fact, random))
    return Change(kind, before, state, fact)


def _missing(change: Change, truth: Problem, later: Sequence[Change]) -> Problem:
    """The problem as it stands for someone who took in every turn but this one."""
    if change.fact is None:
        is_replaced = any(other.kind == "redirect" for other in later)
        return change.before if is_replaced else truth._replace(goal=change.before.goal)
    old = next((fact for fact in change.before.facts if fact.name == change.fact.name), None)
    return truth.having(old) if old else truth.without(change.fact.name)
