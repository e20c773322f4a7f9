"""`prompt`: one call outside any game, for a program that must keep all its spending under one cap."""

from negotiation.api.arguments import Folder, GivenAgent, Roster
from negotiation.api.launch import Launch, Options
from negotiation.probes.plain import PlainPrompt
from negotiation.store.manifest import ProbeRun
from negotiation.study.planning import plan_probe
from negotiation.text import encodable


def prompt(agent: GivenAgent, text: str, *, out: Folder, max_cost: float | None = None) -> Launch:
    """Send one prompt to an agent that chats. It is journalled, capped and paid for once, as a game is.

    The reply is the `text` in the one row of the run's `tasks`. Each prompt needs a folder of its own.
    """
    options, roster = Options.among(dict(locals()), "negotiation.prompt"), Roster()
    agents, trials = tuple(roster.names([agent])), tuple(PlainPrompt().trials(encodable(text), 0))
    return Launch(
        plan_probe([ProbeRun(probe="prompt", agents=agents, trials=trials)], 0, roster.file), roster.file, options
    )
