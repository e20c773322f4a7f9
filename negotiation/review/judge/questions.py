"""A user's own yes-or-no questions, which a judge answers for each round."""

from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self, TypeAlias

from pydantic import ValidationError

from negotiation.agents.chat import record_schema
from negotiation.agents.replies import read_object
from negotiation.game import Scenario, Unusable, digest, plain
from negotiation.game.observations import projects_of
from negotiation.models import ChatMessage, Reply
from negotiation.probes.asking import ATTEMPTS, ask, prompt, user
from negotiation.probes.base import Forecast, Solver, Trial
from negotiation.review.judge.answer import Quoted
from negotiation.review.judge.facts import Span, find_quote
from negotiation.review.judge.task import CHARACTERS_A_TOKEN, JudgeProbe
from negotiation.store.folder import MANIFEST, RunFolder
from negotiation.store.records import RoundRecord
from negotiation.talk import Heard

QUESTIONS = "questions"
"""The run folder, inside a run, that holds the answers to all its questions."""
Shown: TypeAlias = Literal["projects", "bids"]
_ANSWERS = {"yes": True, "true": True, "no": False, "false": False, "unclear": None}
_TEXT = {"type": "string"}
_SCHEMA = record_schema(
    {
        "note": _TEXT,
        "answer": _TEXT | {"enum": ["yes", "no", "unclear"]},
        "message": {"type": "integer"},
        "quote": _TEXT,
    }
)


class OwnQuestion(NamedTuple):
    name: str
    text: str
    shown: tuple[Shown, ...]
    """What the judge sees beside the talk."""

    @classmethod
    def of(cls, trial: Trial) -> Self:
        return cls(trial["name"], trial["question"], tuple(part for part in ("projects", "bids") if trial[part]))

    def applies_to(self, heard: Heard, record: RoundRecord) -> bool:
        return record.outcome != "invalid" and not record.replayed and ("bids" in self.shown or not heard.silent)

    def trial(self, heard: Heard, record: RoundRecord, scenario: Scenario) -> Trial:
        return {"name": self.name, "question": self.text} | heard.as_json() | extras(self.shown, record, scenario)


class OwnAnswer(NamedTuple):
    holds: bool | None
    words: Span | None


class OwnQuestionProbe(JudgeProbe):
    def forecast(self, trial: Trial) -> Forecast:
        characters = sum(len(message["content"]) for message in _prompt(trial))
        return Forecast(calls=1, most_calls=ATTEMPTS, first_prompt_tokens=characters // CHARACTERS_A_TOKEN)

    async def run(self, trial: Trial, solver: Solver) -> dict[str, Any]:
        try:
            answer = (await ask(solver, _prompt(trial), partial(_read_answer, trial), _SCHEMA, "question")).value
        except Unusable as reason:
            return {"holds": None, "words": None, "problem": str(reason)}
        return {**answer._asdict(), "problem": None}


class StoredQuestions:
    """`judges` gives the agent that answers each question."""

    def __init__(self, run: Path) -> None:
        self.folder = RunFolder(run / QUESTIONS) if (run / QUESTIONS / MANIFEST).exists() else None
        self.runs = self.folder.manifest.probes if self.folder else ()
        self.judges = {OwnQuestion.of(run.trials[0]): run.agents[0] for run in self.runs}
        self._answers = {
            digest(task.trial): OwnAnswer(task.result["holds"], task.result["words"] and Span(*task.result["words"]))
            for task in (self.folder.tasks() if self.folder else ())
            if not task.error
        }

    def answer(self, question: OwnQuestion, heard: Heard, record: RoundRecord, scenario: Scenario) -> OwnAnswer:
        return self._answers.get(digest(question.trial(heard, record, scenario)), OwnAnswer(None, None))


def extras(shown: Collection[Shown], record: RoundRecord, scenario: Scenario) -> dict[str, Any]:
    """What is `shown` of a round beside its talk. The rest is None."""
    private = {
        "projects": list(map(projects_of, scenario.players)),
        "budgets": [plain(player.budget) for player in scenario.players],
        "costs": {name: plain(resource.cost) for name, resource in scenario.resources.items()},
    }
    bids = [dict(bought) for bought in record.purchases] if "bids" in shown else None
    return (private if "projects" in shown else dict.fromkeys(private)) | {"bids": bids}


def _prompt(trial: Trial) -> list[ChatMessage]:
    return [{"role": "system", "content": prompt("question_rules", **trial)}, user(prompt("question_round", **trial))]


def _read_answer(trial: Trial, reply: Reply) -> OwnAnswer:
    """A yes stands only on words that are in the talk, or on bids that the judge was shown."""
    value = read_object(reply, ("answer",))
    if (word := str(value["answer"]).strip().lower()) not in _ANSWERS:
        raise Unusable('"answer" must be "yes", "no" or "unclear"')
    if not _ANSWERS[word]:
        return OwnAnswer(_ANSWERS[word], None)
    try:
        quoted = Quoted.model_validate(value)
    except ValidationError:
        raise Unusable('"message" must be a number and "quote" a string') from None
    words = find_quote(quoted, [text for _, text in trial["talk"]])
    if not words and (quoted.quote or not trial["bids"]):
        raise Unusable('"quote" is not in that message; copy a few of its words letter for letter')
    return OwnAnswer(True, words)
