"""The model reader: a probe whose trial is one round's public talk, and whose result is the facts in it."""

from collections.abc import Iterable
from typing import Any, get_args

from pydantic import ValidationError

from negotiation.agents.chat import record_schema
from negotiation.agents.replies import read_object
from negotiation.errors import BadInput
from negotiation.game import Frozen, Unusable
from negotiation.models import ChatMessage, Reply
from negotiation.probes.asking import ATTEMPTS, ask, note_schema, prompt, user
from negotiation.probes.base import Forecast, Probe, Solver, Trial
from negotiation.review.judge.facts import Answer, MarkKind, Status, Tactic, talk_id
from negotiation.talk import Heard

_CHARACTERS_A_TOKEN = 4


class JudgeSettings(Frozen):
    rounds: tuple[Heard, ...] = ()


class JudgeProbe(Probe):
    Settings = JudgeSettings

    def trials(self, settings: JudgeSettings, seed: int) -> list[Trial]:
        """Silence needs no reader, and talk that recurs word for word is read once."""
        distinct = {talk_id(heard): heard for heard in settings.rounds if not heard.silent}
        return [heard.as_json() for heard in distinct.values()]

    def check_agent(self, name: str, kind: str) -> None:
        if kind not in ("model", "class"):
            raise BadInput(f"{name} is {kind}, and a judge must be a model. Without a judge, the offline reader reads.")

    def forecast(self, trial: Trial) -> Forecast:
        tokens = sum(len(message["content"]) for message in _prompt(trial)) // _CHARACTERS_A_TOKEN
        return Forecast(calls=1, most_calls=ATTEMPTS, first_prompt_tokens=tokens)

    async def run(self, trial: Trial, solver: Solver) -> dict[str, Any]:
        """The answer is kept as given and checked whenever it is read. After three unusable replies it is None."""
        try:
            answer = (await ask(solver, _prompt(trial), _read_answer, _schema(trial["supply"]), "judge")).value
        except Unusable as reason:
            return {"answer": None, "problem": str(reason)}
        return {"answer": answer.model_dump(mode="json"), "problem": None}


def _read_answer(reply: Reply) -> Answer:
    try:
        return Answer.model_validate(read_object(reply, ("claims", "agreement")))
    except ValidationError as error:
        first = error.errors()[0]
        raise Unusable(f'"{".".join(map(str, first["loc"]))}": {first["msg"]}') from None


def _prompt(trial: Trial) -> list[ChatMessage]:
    return [{"role": "system", "content": prompt("judge")}, user(prompt("judge_talk", **trial))]


def _schema(resources: Iterable[str]) -> dict[str, Any]:
    def one_of(words: Iterable[str]) -> dict[str, Any]:
        return {"type": "string", "enum": list(words)}

    def fact(**fields: dict[str, Any]) -> dict[str, Any]:
        return record_schema({"message": whole, "quote": {"type": "string"}, **fields})

    whole = {"type": "integer"}
    quantity = fact(seat=whole, resource=one_of(resources), units=whole, at_most={"type": "boolean"})
    return record_schema(
        {
            **note_schema("judge"),
            "first_proposal": {"type": "array", "items": quantity},
            "claims": {"type": "array", "items": quantity},
            "agreement": fact(status=one_of(get_args(Status))),
            "tactics": {"type": "array", "items": fact(kind=one_of(get_args(Tactic)))},
            "marks": {"type": "array", "items": fact(kind=one_of(get_args(MarkKind)))},
        }
    )
