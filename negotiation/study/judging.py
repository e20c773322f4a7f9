"""A judge's work on a run: its manifest, and what it will take."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple
from typing import NamedTuple

from negotiation import limits
from negotiation.agents import AgentsFile, AgentSpec
from negotiation.game import SEATS
from negotiation.probes.base import Trial
from negotiation.review.judge.answer import VERSION
from negotiation.review.judge.rounds import rounds_to_judge
from negotiation.review.judge.stored import StoredJudge
from negotiation.review.judge.task import talk_of_trial, trials_of
from negotiation.store.folder import RunFolder
from negotiation.store.manifest import Judge, Manifest, ProbeRun
from negotiation.store.records import Game, Task
from negotiation.study.estimate import Estimator, Load
from negotiation.study.planning import complete
from negotiation.talk import Heard

DOUBTFUL_SHARE = 0.5
"""Of the rounds still to be played, until a pilot shows better."""
_FEWEST_DOUBTFUL = 0.2
_MESSAGES_A_ROUND, _MESSAGE_CHARACTERS = 4, 300


class Work(NamedTuple):
    """`likely` is the range of its dollars, if they are known."""

    typical: Load
    worst: Load
    likely: tuple[float, float] | None


def plan_judge(judge: Judge, runs: Sequence[ProbeRun], file: AgentsFile) -> Manifest:
    manifest = Manifest(kind="probe", name="judge", agents={judge.name: judge.spec}, probes=tuple(runs))
    return complete(manifest, [agent for run in runs for agent in run.agents if agent != judge.name], [], file)


def trials_for(run: RunFolder, stored: StoredJudge | None, *, doubtful: bool) -> list[Trial]:
    rounds = rounds_to_judge(run.games(), run.manifest, doubtful=doubtful)
    return trials_of(rounds, stored.version if stored else VERSION)


def unread(trials: Iterable[Trial], stored: StoredJudge | None, retry_failed: bool = False) -> list[Trial]:
    tasks = stored.folder.tasks() if stored else ()
    done = {talk_of_trial(task.trial) for task in tasks if not (retry_failed and task.error)}
    return [trial for trial in trials if talk_of_trial(trial) not in done]


def cut_short(run: ProbeRun, stored: StoredJudge) -> ProbeRun:
    """With only what has been read, and no claim to cover every round."""
    left = set(map(talk_of_trial, unread(run.trials, stored)))
    read = tuple(trial for trial in run.trials if talk_of_trial(trial) not in left)
    return run.model_copy(update={"trials": read, "doubtful": True})


def work_of(spec: AgentSpec, trials: Sequence[Trial]) -> Work:
    estimator = Estimator(Manifest(kind="probe", name="judge", agents={"judge": spec}))
    tasks = [Task(task_id="", probe="judge", agent="judge", trial=trial) for trial in trials]
    typical, worst = estimator.loads(tasks)
    return Work(typical["judge"], worst["judge"], estimator.likely_range(tasks, {}))


def work_ahead(spec: AgentSpec, trials: Sequence[Trial], games: Iterable[Game], share: float) -> Work:
    """That of `trials`, and of games yet to be played, of whose rounds `share` will typically be doubtful."""
    talking = [game.conditions for game in games if game.conditions.talk]
    typical, worst, likely = known = work_of(spec, trials)
    if not talking:
        return known
    rounds, messages = sum(it.rounds for it in talking), len(SEATS) * max(it.turns for it in talking)
    usual = work_of(spec, [_made_up(min(messages, _MESSAGES_A_ROUND), _MESSAGE_CHARACTERS)])
    longest = work_of(spec, [_made_up(messages, limits.MESSAGE_CHARACTERS)])
    typical.add(Load(*(rounds * share * amount for amount in astuple(usual.typical))))
    worst.add(Load(*(rounds * amount for amount in astuple(longest.worst))))
    if not (likely and usual.likely):
        return Work(typical, worst, None)
    low, high = rounds * min(share, _FEWEST_DOUBTFUL) * usual.likely[0], rounds * usual.likely[1]
    return Work(typical, worst, (likely[0] + low, likely[1] + high))


def _made_up(messages: int, characters: int) -> Trial:
    talk = tuple((index % 2, "x" * characters) for index in range(messages))
    return trials_of([Heard(talk, {"wood": 10}, None, False)])[0]
