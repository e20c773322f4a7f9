"""A chat between our scripted user and the agent, as `sharded` and `evolving` hold it."""

from decimal import Decimal
from typing import NamedTuple

from negotiation.game import Unusable
from negotiation.models import ChatMessage, Reply
from negotiation.probes.answers import SCHEMA, read_answer
from negotiation.probes.asking import Heard, ask, assistant, prompt, user
from negotiation.probes.base import Solver
from negotiation.probes.scripted_assistants import scripted_reply


class Turn(NamedTuple):
    answer: Decimal | None = None
    """None if the reply was no attempt."""
    length: int = 0
    usable: bool = False


class Conversation:
    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._messages: list[ChatMessage] = []

    async def say(self, text: str) -> Turn:
        """Only a turn's usable reply stays in the chat, so that asking again does not lengthen it."""
        self._messages.append(user(text if self._messages else prompt("answer_format", text=text)))
        try:
            heard = await self._hear()
        except Unusable:
            self._messages.append(assistant(""))
            return Turn()
        self._messages.append(assistant(heard.text))
        return Turn(heard.value, len(heard.text), usable=True)

    async def _hear(self) -> Heard[Decimal | None]:
        if self._solver.kind != "scripted":
            return await ask(self._solver, self._messages, read_answer, SCHEMA)
        text = scripted_reply(self._solver.name, self._messages, self._solver.random)
        return Heard(read_answer(Reply(text)), text)
