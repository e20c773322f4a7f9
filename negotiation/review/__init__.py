"""Calls that are made on a recorded run."""

from negotiation.probes import PROBES, Probe
from negotiation.probes.plain import PlainPrompt
from negotiation.review.interview.task import Interview
from negotiation.review.judge.questions import OwnQuestionProbe
from negotiation.review.judge.task import JudgeProbe

TASK_KINDS: dict[str, Probe] = PROBES | {
    "interview": Interview(),
    "judge": JudgeProbe(),
    "prompt": PlainPrompt(),
    "question": OwnQuestionProbe(),
}
"""All that a run folder can hold beside games."""
