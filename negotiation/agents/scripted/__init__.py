"""Scripted agents. They read their partner's English, see only their own observation, and are never a model."""

from negotiation.agents.base import Agent
from negotiation.agents.scripted.flawed import Anchorer, Drifter, Greedy, RandomAgent, Splitter
from negotiation.agents.scripted.planner import Planner

SCRIPTED: dict[str, type[Agent]] = {
    "planner": Planner,
    "greedy": Greedy,
    "splitter": Splitter,
    "anchorer": Anchorer,
    "drifter": Drifter,
    "random": RandomAgent,
}
