"""The two readers, behind one signature. The model reader's answers are only ever read from its folder."""

import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from negotiation.errors import BadInput
from negotiation.game import digest
from negotiation.review.judge.facts import Answer, checked, talk_id
from negotiation.store.folder import MANIFEST, TASKS, RunFolder
from negotiation.talk import Bids, Heard, OfflineReader, Reading
from negotiation.talk.promises import held_to

OFFLINE = OfflineReader.name
JUDGES = "judges"
"""Each judge has a run folder of its own in this folder of the run that it reads."""


class StoredJudge:
    """Reads a round as `agent` did. A round that it has not read, or could not, is unread."""

    version = 1

    def __init__(self, run: Path, agent: str) -> None:
        self.name = agent
        self.folder = _judges_folder(run, agent)
        self._answers: dict[str, Answer] = {}
        for task in self.folder.tasks():
            if task.agent == agent and (answer := task.result.get("answer")):
                try:
                    self._answers[digest(task.trial)] = Answer.model_validate(answer)
                except ValidationError:
                    raise BadInput(f"{self.folder.path / TASKS} is damaged: {task.task_id} is no reading.") from None

    def read(self, heard: Heard, bids: Bids) -> Reading:
        if heard.silent:
            return OfflineReader().read(heard, bids)
        answer = self._answers.get(talk_id(heard))
        reading = checked(answer, heard) if answer else Reading(claims=({}, {}), agreed=None, tactics=())
        if not reading.agreed:
            return reading
        return replace(reading, verdicts=(held_to(reading, 0, bids[0]), held_to(reading, 1, bids[1])))


def _judges_folder(run: Path, agent: str) -> RunFolder:
    known: list[str] = []
    for folder in _judges(run):
        if agent in folder.manifest.agents:
            return folder
        known += folder.manifest.agents
    command = shlex.join(["negotiate", "judge", str(run), "--agent", agent])
    others = f" It has been read by {', '.join(known)}." if known else ""
    raise BadInput(f"{run} holds no readings by {agent}.{others} Make them with: {command}")


def _judges(run: Path) -> Iterator[RunFolder]:
    return (RunFolder(manifest.parent) for manifest in sorted((run / JUDGES).glob(f"*/{MANIFEST}")))
