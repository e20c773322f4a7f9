"""One trial call: the opening move of a real game."""

import time
from typing import NamedTuple

from negotiation.agents.chat import Chat, action_schema
from negotiation.agents.replies import read_action
from negotiation.agents.templates import game_templates
from negotiation.files import load_scenario
from negotiation.game import Conditions, Setup, Unusable, read_move, turns
from negotiation.models import Model, ProviderError, Request, connect
from negotiation.text import quoted, shorten


class TrialCall(NamedTuple):
    problem: str | None
    seconds: float
    cost: float | None


async def trial_call(model: Model, prompts: dict[str, str]) -> TrialCall:
    state = turns.start(Setup((load_scenario("mc05-012"),) * Conditions().rounds, Conditions()))
    templates, view = game_templates(prompts), state.views[0]
    request = Request(Chat(templates).for_move(view), action_schema(view, False, note_field=templates.note_field))
    transport, started = connect(model), time.monotonic()
    try:
        reply = await transport.send(request)
    except ProviderError as error:
        return TrialCall(str(error), time.monotonic() - started, None)
    finally:
        await transport.close()
    if reply.category:
        return TrialCall(
            f"the provider refused ({reply.category})", time.monotonic() - started, model.cost(reply.usage)
        )
    problem = None
    try:
        read_move(read_action(reply), state.scenario.menus[0])
    except Unusable as reason:
        problem = f"it answers, but {reason}. It sent {quoted(shorten(reply.text, 300))}"
    return TrialCall(problem, time.monotonic() - started, model.cost(reply.usage))
