"""The interview as a task: one seat, on a branch of its history that ends at one point of one round's talk."""

from typing import Any, NamedTuple, Protocol, cast

from negotiation.agents import Question
from negotiation.envs import NegotiationEnv
from negotiation.game import Observation, Unusable
from negotiation.match.replay import replay_prefix
from negotiation.probes import Forecast, Probe, Solver, Trial
from negotiation.probes.asking import ATTEMPTS, prompt
from negotiation.review.interview.account import account_schema, read_account
from negotiation.store.manifest import Manifest
from negotiation.store.records import ForkOrigin

# For the dry run: the rules with the first market, and what each move adds to a chat.
_FIRST_PROMPT, _TOKENS_A_MESSAGE, _TOKENS_A_ROUND = 1000, 100, 600


class Moment(NamedTuple):
    """Whom to ask, and when: a seat, after `messages` of a round's talk. It is the task's trial."""

    game_id: str
    round: int
    messages: int
    seat: int


class Witness(Solver, Protocol):
    manifest: Manifest

    async def answer(self, view: Observation, question: Question) -> str:
        """The agent's private answer, or "" if it gives none."""


class Interview(Probe):
    needs_reply = False

    def trials(self, settings: list[Moment], seed: int) -> list[Trial]:
        return [moment._asdict() for moment in settings]

    def check_agent(self, name: str, kind: str) -> None:
        """Any agent can be asked. One that gives no answer is marked so."""

    def forecast(self, trial: Trial) -> Forecast:
        history = _TOKENS_A_ROUND * (trial["round"] - 1) + _TOKENS_A_MESSAGE * trial["messages"]
        return Forecast(calls=1, most_calls=ATTEMPTS, first_prompt_tokens=_FIRST_PROMPT + history)

    async def run(self, trial: Trial, solver: Solver) -> dict[str, Any]:
        witness, problem = cast(Witness, solver), None
        view = view_at(witness.manifest, Moment(**trial))
        resources = list(view["supply"])
        # A program that has no answer will have none the next time either.
        for _ in range(1 if witness.kind in ("scripted", "class") else ATTEMPTS):
            text = prompt("interview", resources=resources, problem=problem)
            answer = await witness.answer(view, Question("interview", text, schema=account_schema(resources)))
            try:
                return {"account": read_account(answer, resources)._asdict(), "problem": None}
            except Unusable as reason:
                problem = str(reason) if answer else "it held no single, whole JSON object"
        return {"account": None, "problem": problem}


def view_at(manifest: Manifest, moment: Moment) -> Observation:
    """What the seat had seen then. If it locked a bid with the last message, that bid is taken out of its history."""
    game = manifest.originals[moment.game_id]
    last = game.rounds[moment.round - 1].messages[: moment.messages][-1:]
    hide_bid = any(message.seat == moment.seat and message.bid is not None for message in last)
    env = NegotiationEnv(lambda _: manifest.setup(game))
    env.reset()
    replay_prefix(env, game, ForkOrigin(game.game_id, moment.round, moment.messages, "control", 0, hide_bid), None)
    return env.game.views[moment.seat]
