"""The judge's task: a trial is one round's public talk, and its result is the facts in it."""

from collections.abc import Iterable
from typing import Any

from pydantic import ValidationError

from negotiation.agents.chat import record_schema
from negotiation.agents.replies import read_object
from negotiation.agents.specs import CALLED
from negotiation.errors import BadInput
from negotiation.game import Frozen, Unusable, digest
from negotiation.models import ChatMessage, Reply
from negotiation.probes.asking import ATTEMPTS, ask, note_schema, prompt, user
from negotiation.probes.base import Forecast, Probe, Solver, Trial
from negotiation.review.judge.answer import VERSION, Answer, answer_fields
from negotiation.review.judge.facts import talk_id
from negotiation.talk import Heard

CHARACTERS_A_TOKEN = 4


class JudgeSettings(Frozen):
    rounds: tuple[Heard, ...] = ()


class JudgeProbe(Probe):
    Settings = JudgeSettings

    def trials(self, settings: JudgeSettings, seed: int) -> list[Trial]:
        return trials_of(settings.rounds)

    def check_agent(self, name: str, kind: str) -> None:
        if kind not in CALLED:
            raise BadInput(f"{name} is {kind}, and a judge must be a model. Without a judge, the offline reader reads.")

    def forecast(self, trial: Trial) -> Forecast:
        # Only a folder that recorded an older prompt still has it, so the size is that of today's.
        characters = sum(len(message["content"]) for message in _prompt(trial, VERSION))
        return Forecast(calls=1, most_calls=ATTEMPTS, first_prompt_tokens=characters // CHARACTERS_A_TOKEN)

    async def run(self, trial: Trial, solver: Solver) -> dict[str, Any]:
        """The answer is kept as given and checked whenever it is read. After three unusable replies it is None."""
        version = version_of(trial)
        schema = record_schema(note_schema(_template(version)) | answer_fields(trial["supply"], version))
        try:
            answer = (await ask(solver, _prompt(trial, version), _read_answer, schema, "judge")).value
        except Unusable as reason:
            return {"answer": None, "problem": str(reason)}
        return {"answer": answer.model_dump(mode="json"), "problem": None}


def trials_of(rounds: Iterable[Heard], version: int = VERSION) -> list[Trial]:
    """Silence needs no reader, and talk that recurs word for word is read once."""
    distinct = {talk_id(heard): heard for heard in rounds if not heard.silent}
    return [heard.as_json() | ({"version": version} if version > 1 else {}) for heard in distinct.values()]


def version_of(trial: Trial) -> int:
    return int(trial.get("version", 1))


def talk_of_trial(trial: Trial) -> str:
    """The `talk_id` of the round that it reads."""
    return digest({name: value for name, value in trial.items() if name != "version"})


def _read_answer(reply: Reply) -> Answer:
    try:
        return Answer.model_validate(read_object(reply, ("claims", "agreement")))
    except ValidationError as error:
        first = error.errors()[0]
        raise Unusable(f'"{".".join(map(str, first["loc"]))}": {first["msg"]}') from None


def _prompt(trial: Trial, version: int) -> list[ChatMessage]:
    return [{"role": "system", "content": prompt(_template(version))}, user(prompt("judge_talk", **trial))]


def _template(version: int) -> str:
    return "judge" if version == 1 else f"judge_{version}"
