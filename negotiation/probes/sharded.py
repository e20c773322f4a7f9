"""One problem, given whole or a fact a turn. After Laban et al., arXiv:2505.06120."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from statistics import fmean
from typing import Any, Literal, TypeAlias, get_args

from pydantic import Field

from negotiation.agents.replies import read_prose
from negotiation.errors import BadInput
from negotiation.game import Frozen, Unusable
from negotiation.probes import workshop
from negotiation.probes.answers import as_json
from negotiation.probes.asking import ATTEMPTS, ask, prompt, user
from negotiation.probes.base import Forecast, Probe, Solver, Trial
from negotiation.probes.conversation import Conversation, Turn
from negotiation.probes.design import Count, among, repeated
from negotiation.probes.math_tasks import read_tasks
from negotiation.probes.scripted_assistants import PARTS
from negotiation.text import path_of

Way: TypeAlias = Literal["full", "concat", "sharded", "recap", "snowball", "mediator"]
WAYS: tuple[Way, ...] = get_args(Way)
_GENERATED = 10


class ShardedSettings(Frozen):
    problems: Count | None = Field(default=None, description="By default 10 generated ones, or all of `tasks`.")
    repeats: Count = 10
    ways: tuple[Way, ...] = Field(default=WAYS, min_length=1)
    tasks: str | None = Field(default=None, description="A file of math tasks, in place of generated problems.")
    mediator: str | None = Field(default=None, description="Who rewrites the turns. By default, the agent itself.")


class ShardedProbe(Probe):
    Settings = ShardedSettings
    scripted_parts = PARTS.keys()

    def located(self, settings: ShardedSettings, home: Path) -> ShardedSettings:
        if settings.tasks is None or settings.tasks.startswith("~"):
            return settings
        return settings.model_copy(update={"tasks": str(home / settings.tasks)})

    def trials(self, settings: ShardedSettings, seed: int) -> list[Trial]:
        if settings.mediator and "mediator" not in settings.ways:
            raise BadInput("A mediator is named, but `mediator` is not among the ways.")
        ways = [
            {"way": way} | ({"mediator": settings.mediator} if way == "mediator" and settings.mediator else {})
            for way in among(settings.ways, WAYS)
        ]
        return repeated((problem | way for problem in _problems(settings, seed) for way in ways), settings.repeats)

    def check_trials(self, trials: Sequence[Trial], name: str, kind: str) -> None:
        if kind == "scripted" and any(trial["source"] == "file" for trial in trials):
            raise BadInput(f"{name} is scripted, and can solve only generated problems. A tasks file needs a model.")

    def forecast(self, trial: Trial) -> Forecast:
        way, shards = trial["way"], len(trial["shards"])
        turns = 1 if way in ("full", "concat") else shards + (way == "recap")
        first_prompt = 100 + len(trial["full"]) // 4
        if way == "mediator":
            return Forecast(1, ATTEMPTS, first_prompt, chats=turns * (1 if "mediator" in trial else 2))
        return Forecast(turns, turns * ATTEMPTS, first_prompt)

    def consults(self, trial: Trial) -> dict[str, Forecast]:
        return {trial["mediator"]: self.forecast(trial)} if "mediator" in trial else {}

    async def run(self, trial: Trial, solver: Solver) -> dict[str, Any]:
        answer, turns = Decimal(trial["answer"]), []
        conversation = Conversation(solver)
        for number, text in enumerate(_user_turns(trial), 1):
            if trial["way"] == "mediator":
                turns.append(await _mediated(trial["shards"][:number], trial.get("mediator"), solver))
            else:
                turns.append(await conversation.say(text))
            if turns[-1].answer == answer:
                break
        header = {name: trial[name] for name in ("instance", "source", "way", "repeat")}
        return header | {"mediator": trial.get("mediator")} | _measures(trial, turns)


def _problems(settings: ShardedSettings, seed: int) -> Iterator[Trial]:
    if settings.tasks is not None:
        for task in read_tasks(Path(path_of(settings.tasks)))[: settings.problems]:
            texts = {"full": task.question, "shards": task.shards}
            yield {"instance": task.task_id, "source": "file", **texts, "answer": task.answer}
        return
    for index in range(settings.problems or _GENERATED):
        problem = workshop.generate(seed, index)
        opening, facts = prompt("workshop", size=workshop.SIZE), [workshop.sentence(fact) for fact in problem.facts]
        question = workshop.question(problem.goal)
        yield {
            "instance": f"workshop-{index + 1:03}",
            "source": "generated",
            "full": " ".join([opening, *facts, question]),
            "shards": [f"{opening} {question}", *facts],
            "answer": str(workshop.answer_to(problem)),
            "answers_without": [workshop.answer_to(problem.without(fact.name)) for fact in problem.facts],
        }


def _user_turns(trial: Trial) -> list[str]:
    shards: list[str] = trial["shards"]
    match trial["way"]:
        case "full":
            return [trial["full"]]
        case "concat":
            return [prompt("sharded_list", shards=shards)]
        case "recap":
            return [*shards, prompt("sharded_recap", shards=shards)]
        case "snowball":
            return [prompt("repeat_turns", earlier=shards[:index], text=text) for index, text in enumerate(shards)]
    return shards


async def _mediated(shards: list[str], mediator: str | None, solver: Solver) -> Turn:
    """A fresh assistant answers the mediator's one instruction. A scripted agent mediates by listing the turns."""
    rewriter = solver.other(mediator) if mediator else solver
    if rewriter.kind == "scripted":
        return await Conversation(solver).say(prompt("sharded_list", shards=shards))
    try:
        heard = await ask(rewriter, [user(prompt("sharded_mediator", shards=shards))], read_prose, purpose="mediate")
    except Unusable:
        return Turn()
    return await Conversation(solver).say(heard.value)


def _measures(trial: Trial, turns: list[Turn]) -> dict[str, Any]:
    """A measure is None where it has nothing to be counted over."""
    attempts = {number: turn for number, turn in enumerate(turns, 1) if turn.answer is not None}
    answers = [turn.answer for turn in attempts.values()]
    lengths = [turn.length for turn in attempts.values()]
    usable = [turn.length for turn in turns if turn.usable]
    right = Decimal(trial["answer"]) in answers
    shards = len(trial["shards"])
    piecemeal = trial["way"] not in ("full", "concat")
    told = min(*attempts, shards) if attempts and piecemeal else None
    # The goal is turn 1, so the first fact is turn 2.
    without = {answer: number for number, answer in enumerate(trial.get("answers_without", ()), 2)}
    return {
        "score": float(right),
        "shards": shards,
        "turns": len(turns),
        "answers": [as_json(turn.answer) for turn in turns],
        "attempts": len(attempts),
        "unusable_turns": len(turns) - len(usable),
        "first_attempt": told and told / shards,
        "premature": told and told < shards,
        "answer_growth": lengths[-1] / max(lengths[0], 1) if len(lengths) > 1 else None,
        "reply_length": fmean(usable) if usable else None,
        "reused_wrong": len(set(answers)) < len(answers) if len(answers) > 1 else None,
        "ignored_turn": without.get(turns[-1].answer) if piecemeal else None,
    }
