"""Two agents talk, then bid for shared resources.

The names below are the public API. Each loads on first use, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from negotiation.agents import Agent as Agent
    from negotiation.agents.base import report_usage as report_usage
    from negotiation.agents.policy import PolicyAgent as PolicyAgent
    from negotiation.api import explain as explain
    from negotiation.api import fork as fork
    from negotiation.api import interview as interview
    from negotiation.api import prompt as prompt
    from negotiation.api import resume as resume
    from negotiation.api import run as run
    from negotiation.api import tournament as tournament
    from negotiation.envs import parallel_env as parallel_env
    from negotiation.envs.batched import batched_env as batched_env
    from negotiation.envs.numeric import numeric_env as numeric_env
    from negotiation.errors import BadInput as BadInput
    from negotiation.files import load_scenario as load_scenario
    from negotiation.files import load_scenarios as load_scenarios
    from negotiation.game import Action as Action
    from negotiation.game import Observation as Observation
    from negotiation.game import solve as solve
    from negotiation.repairs import Repair as Repair
    from negotiation.talk import read_talk as read_talk

_HOMES = {
    "Action": "game",
    "Agent": "agents",
    "BadInput": "errors",
    "Observation": "game",
    "PolicyAgent": "agents.policy",
    "batched_env": "envs.batched",
    "Repair": "repairs",
    "explain": "api",
    "fork": "api",
    "interview": "api",
    "load_scenario": "files",
    "load_scenarios": "files",
    "numeric_env": "envs.numeric",
    "parallel_env": "envs",
    "prompt": "api",
    "read_talk": "talk",
    "report_usage": "agents.base",
    "resume": "api",
    "run": "api",
    "solve": "game",
    "tournament": "api",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'negotiation' has no attribute {name!r}")
    return getattr(import_module(f"negotiation.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
