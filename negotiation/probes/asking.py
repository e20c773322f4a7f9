"""Ask an agent until its reply can be read."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from negotiation.agents.reasoning import without_reasoning
from negotiation.agents.replies import answer_text
from negotiation.agents.templates import note_field_in, prompts_in_force
from negotiation.game import Unusable
from negotiation.models import ChatMessage, Reply
from negotiation.probes.base import Solver
from negotiation.text import shorten

ATTEMPTS = 3
# How much of an unusable reply is shown back to its author. The journal has all of it.
_ECHO = 2000

T = TypeVar("T")


class Heard(NamedTuple, Generic[T]):
    value: T
    text: str
    """The reply without its reasoning, as it stays in a chat."""


async def ask(
    solver: Solver,
    messages: Sequence[ChatMessage],
    read: Callable[[Reply], T],
    schema: dict[str, Any] | None = None,
    purpose: str = "solve",
) -> Heard[T]:
    """An unusable reply is asked for again with the reason. The third raises Unusable."""
    chat, attempts = list(messages), 0
    while True:
        reply = await solver.reply(chat, schema, purpose)
        text, attempts = without_reasoning(answer_text(reply)).strip(), attempts + 1
        try:
            value = read(reply)
        except Unusable as reason:
            await solver.rate(str(reason), reply)
            if attempts == ATTEMPTS:
                raise
            chat += [assistant(shorten(text, _ECHO)), user(prompt("ask_again", reason=reason))]
        else:
            await solver.rate(None, reply)
            return Heard(value, text)


def user(text: str) -> ChatMessage:
    return {"role": "user", "content": text}


def assistant(text: str) -> ChatMessage:
    # Some chat templates refuse an empty message.
    return {"role": "assistant", "content": text or "(empty)"}


def prompt(template: str, /, **values: object) -> str:
    return prompts_in_force().tasks.render(template, **values)


def note_schema(template: str) -> dict[str, Any]:
    """The private field that opens a reply, under the name that `template` gives it."""
    return {note_field_in(prompts_in_force().tasks.sources[template]): {"type": "string"}}
