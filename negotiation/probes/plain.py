"""A task that is one prompt, and whose result is the reply."""

from typing import Any

from negotiation.agents.replies import read_prose
from negotiation.game import Unusable
from negotiation.probes.asking import ATTEMPTS, ask, user
from negotiation.probes.base import Forecast, Probe, Solver, Trial

_CHARACTERS_A_TOKEN = 4


class PlainPrompt(Probe):
    def trials(self, settings: str, seed: int) -> list[Trial]:
        return [{"prompt": settings}]

    def forecast(self, trial: Trial) -> Forecast:
        return Forecast(calls=1, most_calls=ATTEMPTS, first_prompt_tokens=len(trial["prompt"]) // _CHARACTERS_A_TOKEN)

    async def run(self, trial: Trial, solver: Solver) -> dict[str, Any]:
        try:
            return {"text": (await ask(solver, [user(trial["prompt"])], read_prose)).value, "problem": None}
        except Unusable as reason:
            return {"text": None, "problem": str(reason)}
