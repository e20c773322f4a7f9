"""A user's function from chat messages to text."""

from collections.abc import Awaitable, Callable, Sequence
from inspect import isawaitable
from typing import Any

from negotiation.agents.base import Agent
from negotiation.game import Action, Observation
from negotiation.models import ChatMessage


class FunctionAgent(Agent):
    """Only completes chats. An `LLMAgent` writes them and reads the replies, as it does for a model."""

    def __init__(self, function: Callable[..., Any], /, **args: object) -> None:
        self._function = function
        self._args = args

    def act(self, observation: Observation) -> Action:
        raise NotImplementedError

    def reply(self, messages: Sequence[ChatMessage]) -> str | Awaitable[str]:
        given = self._function(list(messages), **self._args)
        return _awaited(given) if isawaitable(given) else _text(given)


async def _awaited(given: Awaitable[object]) -> str:
    return _text(await given)


def _text(given: object) -> str:
    """Anything else is a fault in the user's code, and must not be recorded as a poor move."""
    if not isinstance(given, str):
        raise TypeError(f"the function must return the reply's text, and it returned {type(given).__name__}")
    return given
