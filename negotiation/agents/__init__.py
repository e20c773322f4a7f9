"""Who sits in a seat: scripted agents, language models, people and users' own classes."""

from negotiation.agents.base import Agent, Question
from negotiation.agents.specs import AgentsFile, AgentSpec, read_agents_file, resolve_agent

__all__ = ["Agent", "AgentSpec", "AgentsFile", "Question", "read_agents_file", "resolve_agent"]
