"""A problem that changes while it is being told. After Tack, Laban and Neville, arXiv:2607.20734."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import Field

from negotiation.errors import BadInput
from negotiation.game import Frozen, derive_seed
from negotiation.probes import workshop
from negotiation.probes.answers import as_json
from negotiation.probes.asking import ATTEMPTS, prompt
from negotiation.probes.base import Forecast, Probe, Solver, Trial
from negotiation.probes.conversation import Conversation
from negotiation.probes.design import Count, among, repeated
from negotiation.probes.evolution import Change, Kind, Story, build
from negotiation.probes.scripted_assistants import PARTS
from negotiation.probes.workshop import Problem

Way: TypeAlias = Literal[
    "single", "control", "evolving", "reveal", "revise", "redirect", "reminder", "repeat", "recap", "restart"
]
WAYS: tuple[Way, ...] = get_args(Way)
_KINDS: tuple[Kind, ...] = ("reveal", "revise", "redirect")
_Changes = Annotated[int, Field(ge=0, le=3)]
_TRIES_A_PROBLEM = 8


class EvolvingSettings(Frozen):
    problems: Count = 10
    repeats: Count = 3
    ways: tuple[Way, ...] = Field(default=WAYS, min_length=1)
    reveals: _Changes = 2
    revisions: _Changes = 2
    redirects: _Changes = 2


class EvolvingProbe(Probe):
    Settings = EvolvingSettings
    scripted_parts = PARTS.keys()

    def trials(self, settings: EvolvingSettings, seed: int) -> list[Trial]:
        counts = dict(zip(_KINDS, (settings.reveals, settings.revisions, settings.redirects), strict=True))
        kinds = [kind for kind, times in counts.items() for _ in range(times)]
        if not kinds:
            raise BadInput("Nothing would change: ask for at least one reveal, revision or redirect.")
        ways = [way for way in among(settings.ways, WAYS) if way not in _KINDS or way in kinds]
        if not ways:
            raise BadInput(f"The way {settings.ways[0]} needs at least one change of that kind.")
        trials = (trial for index in range(settings.problems) for trial in _trials(seed, index, kinds, ways))
        return repeated(trials, settings.repeats)

    def forecast(self, trial: Trial) -> Forecast:
        calls = len(trial["turns"])
        return Forecast(calls, calls * ATTEMPTS, 100 + len(trial["turns"][0]) // 4)

    async def run(self, trial: Trial, solver: Solver) -> dict[str, Any]:
        conversation = Conversation(solver)
        turns = [await conversation.say(text) for text in trial["turns"]]
        final = turns[-1].answer
        missed = next((kind for answer, kind in trial["superseded"] if answer == final), None)
        return {
            **{name: trial[name] for name in ("instance", "way", "repeat")},
            "score": float(final == trial["answer"]),
            "turns": len(turns),
            "answers": [as_json(turn.answer) for turn in turns],
            "answered": final is not None,
            "unusable_turns": sum(not turn.usable for turn in turns),
            "superseded": missed is not None if trial["superseded"] else None,
            "missed": missed,
        }


def _trials(seed: int, index: int, kinds: list[Kind], ways: list[str]) -> Iterator[Trial]:
    truth, stories = _stories(seed, index, kinds)
    for way in ways:
        story = stories.get(way, stories["evolving"])
        turns = _user_turns(way, story.changes)
        yield {
            "instance": f"workshop-{index + 1:03}",
            "way": way,
            "turns": turns,
            "answer": workshop.answer_to(truth),
            "superseded": [list(pair) for pair in sorted(story.superseded.items())] if len(turns) > 1 else [],
        }


def _stories(seed: int, index: int, kinds: list[Kind]) -> tuple[Problem, dict[str, Story]]:
    """All end in one problem. A story of one kind has that kind's changes at the same turns, and idles at the rest."""
    random = Random(derive_seed(seed, "evolving", index))
    kept: dict[str, tuple[Kind, ...]] = {"evolving": _KINDS, "control": ()}
    kept.update((kind, (kind,)) for kind in _KINDS)
    for attempt in count():
        # The problem is that of `sharded`, unless no story leads to it.
        spare = attempt // _TRIES_A_PROBLEM
        truth = workshop.generate(derive_seed(seed, spare) if spare else seed, index)
        order = random.sample(kinds, len(kinds))
        stories = {}
        for name, changing in kept.items():
            if not (story := build(truth, [kind if kind in changing else "nothing" for kind in order], random)):
                break
            stories[name] = story
        else:
            break
    return truth, stories


def _user_turns(way: str, changes: list[Change]) -> list[str]:
    if way == "single":
        return [_opening(changes[-1].after)]
    if way == "restart":
        return [prompt("evolving_opening", problem=_recap(changes[-1].after))]
    turns = [_opening(changes[0].before)]
    for number, change in enumerate(changes):
        fact = change.fact and workshop.sentence(change.fact)
        question = workshop.question(change.after.goal)
        text = prompt("evolving_change", kind=change.kind, fact=fact, question=question, number=number)
        if way == "reminder":
            text += f"\n\n{prompt('evolving_reminder')}"
        elif way == "recap":
            text += f"\n\n{_recap(change.after)}"
        turns.append(text)
    if way == "repeat":
        return [prompt("repeat_turns", earlier=turns[:index], text=text) for index, text in enumerate(turns)]
    return turns


def _opening(problem: Problem) -> str:
    sentences = [*map(workshop.sentence, problem.facts), workshop.question(problem.goal)]
    return prompt("evolving_opening", problem=" ".join(sentences))


def _recap(problem: Problem) -> str:
    facts = [workshop.sentence(fact) for fact in problem.facts]
    return prompt("evolving_recap", facts=facts, question=workshop.question(problem.goal))
