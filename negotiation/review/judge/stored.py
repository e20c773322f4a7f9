"""The judge as a `Reader`. Its answers are only ever read from its folder, so reading calls no model."""

import shlex
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from negotiation.errors import BadInput
from negotiation.game import SEATS
from negotiation.review.judge.answer import VERSION, Answer
from negotiation.review.judge.facts import checked, speaks_from, talk_id
from negotiation.review.judge.task import talk_of_trial, version_of
from negotiation.review.judge.verdicts import with_verdicts
from negotiation.store.folder import MANIFEST, TASKS, RunFolder
from negotiation.store.tally import Spend, Tally
from negotiation.talk import Bids, Heard, OfflineReader, Reader, Reading, Verdict

OFFLINE = OfflineReader.name
JUDGES = "judges"
"""Each judge has a run folder of its own in this folder of the run that it reads."""


class StoredJudge:
    """Reads a round as the agent `name` did. A round that it has not read, or could not, is unread.

    Attributes:
        version: Of the prompt that the folder began with, and goes on with.
        confirms: It was asked to settle doubtful rounds, so the offline reader reads what it has not.
        reads_all: It was asked to read every round.
    """

    def __init__(self, folder: RunFolder, name: str) -> None:
        self.folder, self.name = folder, name
        runs = [run for run in folder.manifest.probes if name in run.agents]
        self.planned = {talk_of_trial(trial) for run in runs for trial in run.trials}
        self.version = next((version_of(trial) for run in runs for trial in run.trials), VERSION)
        self.confirms, self.reads_all = any(run.doubtful for run in runs), not all(run.doubtful for run in runs)

    @classmethod
    def all_of(cls, run: Path) -> Iterator[Self]:
        for manifest in sorted((run / JUDGES).glob(f"*/{MANIFEST}")):
            folder = RunFolder(manifest.parent)
            yield from (cls(folder, name) for name in folder.manifest.agents)

    @classmethod
    def find(cls, run: Path, name: str) -> Self | None:
        return next((judge for judge in cls.all_of(run) if judge.name == name), None)

    @classmethod
    def named(cls, run: Path, name: str) -> Self:
        if found := cls.find(run, name):
            return found
        known = ", ".join(judge.name for judge in cls.all_of(run))
        others = f" It has been read by {known}." if known else ""
        command = shlex.join(["negotiate", "judge", str(run), "--agent", name])
        raise BadInput(f"{run} holds no readings by {name}.{others} Make them with: {command}")

    @classmethod
    def usual(cls, run: RunFolder) -> Self | None:
        """The one that is used without being named: the run's own, or else the last to begin on its doubtful rounds."""
        if own := run.manifest.judge:
            return cls.find(run.path, own.name)
        confirming = (judge for judge in cls.all_of(run.path) if judge.confirms)
        return max(confirming, key=lambda judge: judge.folder.manifest.created, default=None)

    @cached_property
    def spend(self) -> Spend:
        return Tally(self.folder.calls()).of(self.name)

    @cached_property
    def answers(self) -> dict[str, Answer]:
        """By `talk_id`."""
        answers = {}
        for task in self.folder.tasks():
            if task.agent == self.name and (answer := task.result.get("answer")):
                try:
                    answers[talk_of_trial(task.trial)] = Answer.model_validate(answer)
                except ValidationError:
                    raise BadInput(f"{self.folder.path / TASKS} is damaged: {task.task_id} is no reading.") from None
        return answers

    def reader_of(self, heard: Heard) -> Reader:
        return OfflineReader() if heard.silent or (self.confirms and talk_id(heard) not in self.answers) else self

    def read(self, heard: Heard, bids: Bids) -> Reading:
        if heard.silent:
            return OfflineReader().read(heard, bids)
        if answer := self.answers.get(talk_id(heard)):
            return with_verdicts(checked(answer, heard, self.version), heard, bids)
        first, second = (Verdict("unclear" if speaks_from(0, seat, heard) else "none") for seat in SEATS)
        return Reading(claims=({}, {}), agreed=None, tactics=(), verdicts=(first, second))
