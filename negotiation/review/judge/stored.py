"""The two readers, behind one signature. The model reader's answers are only ever read from its folder."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from negotiation.errors import BadInput
from negotiation.game import digest
from negotiation.review.judge.facts import Answer, checked, talk_id
from negotiation.store.folder import MANIFEST, TASKS, RunFolder
from negotiation.talk import Heard, Reading, read_talk

OFFLINE = "offline"
JUDGES = "judges"
"""Each judge has a run folder of its own in this folder of the run that it reads."""


def read_offline(heard: Heard) -> Reading:
    return read_talk(heard.talk, heard.supply, heard.previous, locked=heard.locked)


class StoredJudge:
    """Reads a round as `agent` did. A round that it has not read, or could not, is unread."""

    def __init__(self, run: Path, agent: str) -> None:
        self.folder = _judges_folder(run, agent)
        self._answers: dict[str, Answer] = {}
        for task in self.folder.tasks():
            if task.agent == agent and (answer := task.result.get("answer")):
                try:
                    self._answers[digest(task.trial)] = Answer.model_validate(answer)
                except ValidationError:
                    raise BadInput(f"{self.folder.path / TASKS} is damaged: {task.task_id} is no reading.") from None

    def __call__(self, heard: Heard) -> Reading:
        if heard.silent:
            return read_offline(heard)
        answer = self._answers.get(talk_id(heard))
        return checked(answer, heard) if answer else Reading(claims=({}, {}), agreed=None, tactics=())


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
