"""One trial call: the opening move of a real game, made as a run would make it."""

import time
from contextlib import suppress
from typing import NamedTuple

from negotiation.agents import AgentSpec
from negotiation.files import load_scenario
from negotiation.game import Conditions, Setup, turns
from negotiation.match.factory import Factory
from negotiation.match.seats import Place, Seat
from negotiation.match.session import Failed, Session, Suspended
from negotiation.store.manifest import Manifest
from negotiation.store.records import Call
from negotiation.text import quoted, shorten


class TrialCall(NamedTuple):
    problem: str | None
    seconds: float
    cost: float | None


class _OneCall:
    """A `Gateway` that stops at the first problem, so that nothing is asked again."""

    problem: str | None = None
    cost: float | None = None

    async def begin(self, call: Call, tokens: int) -> None: ...

    async def settle(self, call: Call) -> None:
        self.cost = call.cost if call.usage or not call.fault else None
        self._stop_for(call.error and call.error.removeprefix(f"{call.agent}: "))

    async def rate(self, agent: str, problem: str | None, sample: str) -> None:
        self._stop_for(problem and f"it answers, but {problem}. It sent {quoted(shorten(sample, 300))}")

    def _stop_for(self, problem: str | None) -> None:
        if problem:
            self.problem = problem
            raise Suspended


async def trial_call(name: str, spec: AgentSpec) -> TrialCall:
    state = turns.start(Setup((load_scenario("mc05-012"),) * Conditions().rounds, Conditions()))
    factory, gateway = Factory(Manifest(kind="run", name="check", agents={name: spec})), _OneCall()
    seat, view = Seat(name, factory, Session("check", (), gateway), seed=0), state.views[0]
    started = time.monotonic()
    try:
        with suppress(Suspended, Failed):
            await seat.move(Place(1, 0, 0, "move"), view, state.scenario.menus[0], lambda note: view)
        return TrialCall(gateway.problem, time.monotonic() - started, gateway.cost)
    finally:
        await factory.close()
