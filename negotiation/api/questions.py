"""`judge --ask`: put a user's own questions to a judge, for each round."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from negotiation.agents import read_agents_file
from negotiation.api.arguments import listed
from negotiation.api.judging import Continued
from negotiation.api.launch import Launch, Options
from negotiation.errors import BadInput, unknown
from negotiation.game import Outcome, digest
from negotiation.review.judge.questions import QUESTIONS, OwnQuestion, Shown, StoredQuestions
from negotiation.review.judge.rounds import talk_of
from negotiation.store.folder import RunFolder
from negotiation.store.manifest import ProbeRun
from negotiation.study.planning import plan_probe
from negotiation.text import encodable

_LONGEST_QUESTION = 2000
_NAME = re.compile("[a-z][a-z0-9_]{0,39}")


def ask(
    folder: Path,
    agent: str,
    questions: Sequence[str],
    show: Sequence[str] = (),
    *,
    concurrency: int | None = None,
    max_cost: float | None = None,
    dry_run: bool = False,
) -> Launch:
    """Each of `questions` is NAME=TEXT."""
    options, file = Options.among(dict(locals()), "negotiate judge"), read_agents_file()
    run, stored = RunFolder(folder), StoredQuestions(folder)
    judges, runs = dict(stored.judges), list(stored.runs)
    planned = {digest(trial) for earlier in runs for trial in earlier.trials}
    # Shuffled, so that a judge that is stopped early has read a fair sample.
    games = sorted((game for game in run.games() if not game.error), key=lambda game: digest(game.game_id))
    for question in (_question(text, _shown(show)) for text in questions):
        for other, judge in judges.items():
            if other.name == question.name and (other, judge) != (question, agent):
                sees = f" with its {' and '.join(other.shown)}" * bool(other.shown)
                raise BadInput(f"{other.name} is already {other.text!r}, put to {judge}{sees}. Choose another name.")
        judges[question] = agent
        trials = {
            digest(trial): trial
            for game in games
            for record, heard in zip(game.rounds, talk_of(game, run.manifest), strict=True)
            if question.applies_to(heard, record)
            for trial in [question.trial(heard, record, run.manifest.scenario(record.scenario, game.conditions.theme))]
        }
        if not trials:
            raise BadInput(f"{folder} holds no talk for a judge to read.")
        if new := tuple(trial for key, trial in trials.items() if key not in planned):
            runs.append(ProbeRun(probe="question", agents=(agent,), trials=new))
        planned |= trials.keys()
    options = options.changed(out=folder / QUESTIONS)
    if len(runs) == len(stored.runs):
        return Continued(None, file, options)
    return Launch(plan_probe(runs, 0, file), file, options)


def _shown(given: Sequence[str]) -> tuple[Shown, ...]:
    parts = listed(",".join(given))
    if strange := [part for part in parts if part not in get_args(Shown)]:
        raise unknown("part for --show", strange[0], get_args(Shown))
    return tuple(part for part in get_args(Shown) if part in parts)


def _question(given: str, shown: tuple[Shown, ...]) -> OwnQuestion:
    from negotiation_analysis import COLUMNS

    name, _, text = (part.strip() for part in encodable(given).partition("="))
    if not (_NAME.fullmatch(name) and text):
        raise BadInput(
            '--ask takes a name in small letters and a question, as in bluff="Did a seat claim a need that it lacks?"'
        )
    taken = {*COLUMNS["rounds"], *COLUMNS["games"], *get_args(Outcome), "no_overdraw", "lost"}
    if name in taken or f"loss_{name}" in taken or name.startswith("loss_") or name.endswith("_quote"):
        raise BadInput(f"The tables already use the name {name!r}. Give the question another.")
    if len(text) > _LONGEST_QUESTION:
        raise BadInput(f"The question {name} is over the limit of {_LONGEST_QUESTION:,} characters.")
    return OwnQuestion(name, text, shown)
